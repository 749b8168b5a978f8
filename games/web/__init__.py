"""The web table, a client of the public API."""
