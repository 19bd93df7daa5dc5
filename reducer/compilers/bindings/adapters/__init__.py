"""An `*-opt` tool made from a wheel's Python bindings.

This package runs in the user's interpreter, where it is loaded under another name. It keeps to
the standard library and to Python 3.9. A wheel that `upstream` does not serve has a module with
its own adapter, as `triton.py` has `TritonAdapter`.
"""
