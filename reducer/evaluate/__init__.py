"""Runs every test and every call of ours: one pool of workers, and one cache."""
