"""All of a player's games under one cursor."""
