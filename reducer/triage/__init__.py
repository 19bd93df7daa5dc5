"""From a night's fuzz findings to one small reproducer per bug. `night.py` lists the steps.

`probing` runs each finding and `reducing` reduces a few. Both hand the functions of `run` to
`workers`, sort the results with `dedupe`, and keep them in `store`. `report` writes the outcome.
"""
