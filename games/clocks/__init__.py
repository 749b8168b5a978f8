"""Turn clocks, which run only while the service does."""
