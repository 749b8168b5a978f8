"""How migrations run: without a long lock, safely twice, and only when it is safe to begin."""
