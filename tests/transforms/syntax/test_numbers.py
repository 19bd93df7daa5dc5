import random
import re
import struct

import pytest

from tests.transforms.texts import reference
from transforms.syntax.numbers import spell_number


@pytest.mark.parametrize(("type_", "width"), [("f16", 16), ("bf16", 16), ("f32", 32), ("f64", 64)])
def test_floats_are_spelled_as_mlir_opt_spells_them(type_, width):
    rng = random.Random(width)
    literals = [hex(rng.getrandbits(width)) for _ in range(400)]
    literals += [
        f"{rng.uniform(-9, 9):.{rng.randint(1, 9)}f}e{rng.randint(-9, 12)}" for _ in range(400)
    ]
    # Beside a tie, on one, and at both ends of the range.
    literals += ["1.0039062500001", "1.00390625", "-1.0e-50", "1.4e-40", "3.4e38", "1.7e308"]
    if type_ == "f32":
        literals += [
            hex(int.from_bytes(struct.pack(">f", 10.0**power))) for power in range(-30, 30)
        ]
    text = "\n".join(f'"a.b"() {{x = {literal} : {type_}}} : () -> ()' for literal in literals)
    expected = re.findall(r"x = (\S+)", reference(text))
    assert [spell_number(literal, type_) for literal in literals] == expected


@pytest.mark.parametrize(
    ("literal", "type_"),
    [("256", "i8"), ("128", "si8"), ("-1", "ui8"), ("1", "f32"), ("1.5", "index")],
)
def test_a_literal_of_another_type_is_refused(literal, type_):
    with pytest.raises(ValueError, match=r"range|literal"):
        spell_number(literal, type_)
