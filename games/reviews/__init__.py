"""The coach: reviews of finished deals, and hints."""
