"""Reading and comparing the numbers that programs give. Importing its modules loads NumPy."""
