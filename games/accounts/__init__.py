"""What an account's owner can ask for that reaches into their games."""
