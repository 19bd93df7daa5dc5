"""What a night found, as a page, JSON, JUnit XML and text for a tracker."""
