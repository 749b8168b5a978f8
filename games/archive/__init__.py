"""A finished game as a few bytes, and how it is played again from them. No module here queries."""
