"""One reduction from end to end: intake, calibrate, search, print, test again, write."""
