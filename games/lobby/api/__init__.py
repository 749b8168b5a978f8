"""The routes by which players find a game."""
