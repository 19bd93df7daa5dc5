"""The files and reports that a reduction leaves."""
