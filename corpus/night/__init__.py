"""Makes a night of fuzz findings with known causes, and scores a triage of it."""
