"""Every read of a game. What a viewer is sent is built by naming what they may see."""
