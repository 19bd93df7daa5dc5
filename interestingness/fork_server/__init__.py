"""Starting Python once: an interpreter imports the heavy libraries and forks for each run."""
