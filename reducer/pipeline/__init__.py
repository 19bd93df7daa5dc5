"""Pass pipelines as text, in crash reproducers, and in logs of IR dumps."""
