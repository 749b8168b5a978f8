"""Accounts, tokens and what belongs to a player apart from any game."""
