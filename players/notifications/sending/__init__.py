"""The calls that carry a notice out. Only workers import this, and it makes no query."""
