"""A busy server of release 1.0.0: what is done on it, and what must hold after an upgrade."""
