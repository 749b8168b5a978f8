"""The parts of `benchmarks.archive`."""
