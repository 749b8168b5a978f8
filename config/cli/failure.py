class Failure(Exception):
    """Ends a command with one line that says what is wrong, and no traceback."""
