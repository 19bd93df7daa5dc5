"""The levels that built-in moves give as an edit's odds.

Each figure is what the level's uses save together, when `python -m corpus.bench ablation` sets one
at a time to `EVEN` on its sample of about 800 runs. Finer steps between the levels saved nothing.
"""

# A hundred unused arguments, names and optional attributes share one run. That saves over 60.
NEARLY_CERTAIN = 0.99

# Up to four such edits share a run, ahead of the deletions. That saves over 40.
LIKELY = 0.75

# The default. Such edits are tried one at a time, in the order of the moves, until some succeed.
EVEN = 0.5

# These wait for the deletions, which leave fewer of them to try. That saves about 10.
UNLIKELY = 0.35

# These come last, are not retried at the fixed point, and stop if they only fail. That saves 9.
LONG_SHOT = 0.15
