"""Reports, and the panel in which moderators settle them."""
