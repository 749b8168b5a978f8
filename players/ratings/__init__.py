"""A rating for each player and variant."""
