"""The routes of games. A view parses, calls one action, and shows what the caller may see."""
