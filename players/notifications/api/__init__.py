"""Routes for devices, webhooks and deliveries."""
