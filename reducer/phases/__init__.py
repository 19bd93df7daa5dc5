"""The steps of a reduction. A phase maps a test case to a smaller one; `order.py` lists them."""
