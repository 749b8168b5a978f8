"""The routes of accounts that need to know of games."""
