"""Judges a reduced file. Nothing here imports the product, so its mistakes cannot hide."""
