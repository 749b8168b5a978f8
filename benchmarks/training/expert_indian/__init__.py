"""Training the Indian expert, in deals that Numba plays, as the engine is far slower."""
