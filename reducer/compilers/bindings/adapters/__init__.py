"""An `*-opt` tool made from a wheel's Python bindings.

This package runs in the user's interpreter, where it is loaded under another name. It keeps to
the standard library and to Python 3.9. Each wheel has a module with a class called `Adapter`.
"""
