"""Pausing a player's clocks."""
