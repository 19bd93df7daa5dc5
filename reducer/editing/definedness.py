from reducer.editing.view import View
from reducer.ir.tree import Module


def stays_defined(before: View, module: Module) -> bool:
    return True
