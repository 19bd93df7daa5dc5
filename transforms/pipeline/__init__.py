"""The pass manager: what a pass is, how pipelines are spelled, and how they run."""
