"""From a night's fuzz findings to one small reproducer per bug. See docs/triage.md.

    findings -> probe each -> group by symptom -> shrink a few -> buckets in the history -> reports

`probe` and `shrink` are tasks: functions of plain values, which run in any process or machine.
"""
