"""Real failures and the benchmark."""
