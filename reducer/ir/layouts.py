"""Changes the strided layouts that a type or attribute spells."""

from reducer.ir.grammar import Brackets, Node, parse


def without_offsets(text: str, unit_strides: bool = False) -> str:
    """Drop each static offset. With `unit_strides`, each static stride also becomes 1."""

    def change(node: Node) -> str | None:
        if not isinstance(node, Brackets) or node.head != "strided" or not node.terms[0].group:
            return None
        strides = node.terms[0].group.items
        strides = ["1" if unit_strides and one != "?" else one for one in strides]
        dynamic = [item for item in node.items[1:] if item.endswith("?")]
        return node.with_items([f"[{', '.join(strides)}]", *dynamic])

    return parse(text).rewritten(change) if "strided<" in text else text
