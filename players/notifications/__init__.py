"""Notices by push, email and webhook, sent through an outbox."""
