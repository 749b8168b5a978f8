"""Bots against bots, offline, on paired deals. `meldhouse arena` is its command."""
