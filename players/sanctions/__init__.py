"""Warnings, mutes, suspensions, bans and blocks."""
