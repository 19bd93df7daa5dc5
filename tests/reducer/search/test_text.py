import re

from reducer.search.text import reduce_text
from tests.reducing import verdicts_of
from tests.support import shared

BROKEN = """// Größe
hw.module @top(in %a : i1, out b : i1) {
  %0 = comb.and %a, %a : i1
  sv.always posedge %a {
    sv.fwrite "é" (%0, <<oops, %a)
  }
  hw.output %0 : i1
}
"""


def reduced(text, holds):
    with verdicts_of(holds, text_of=str) as verdicts:
        return reduce_text(text, verdicts)


def test_text_goes_down_to_the_tokens_that_matter():
    tested = []

    def holds(text):
        tested.append(text)
        return '"é"' in text and "<oops" in text

    assert reduced(BROKEN, holds).split() == ['"é"', "<oops"]
    assert len(set(tested)) == len(tested)


def test_whole_operations_go_while_brackets_must_balance():
    def holds(text):
        return "sv.always posedge %a {" in text and text.count("{") == text.count("}")

    assert reduced(BROKEN, holds).split() == ["sv.always", "posedge", "%a", "{}"]


def test_downstream_dialects_reduce_to_one_line():
    for path in sorted(shared("formats/downstream").iterdir()):
        text = path.read_text()
        lines = [line.strip() for line in text.splitlines() if re.search(r"\w\.\w", line)]
        wanted = lines[len(lines) // 2]
        assert reduced(text, lambda t, wanted=wanted: wanted in t).strip() == wanted, path


def test_the_part_that_the_failure_points_at_is_tried_alone_first():
    functions = [f"func.func @f{n}() {{\n  x.op{n} <oops\n}}\n" for n in range(200)]
    tested = []
    with verdicts_of(lambda text: tested.append(text) or "op150" in text, text_of=str) as verdicts:
        reduce_text("".join(functions).replace(" <oops", ""), verdicts, blamed_line=3 * 150 + 2)
    assert tested[0] == functions[150].replace(" <oops", "")


def test_names_go_from_text_whose_shape_must_stay():
    text = 'x.call @falcon(@falcon) {name = "secret", kind = "needed"} "x.op"()'

    def holds(candidate):
        shape = r'x.call @(\w+)\(@\1\) {name = ".*", kind = "needed"} "x.op"\(\)'
        return re.fullmatch(shape, candidate)

    assert reduced(text, holds) == 'x.call @f(@f) {name = "", kind = "needed"} "x.op"()'


def test_a_symbol_keeps_a_name_that_its_users_share():
    def holds(candidate):
        return re.fullmatch(r'sym_name = "(.*)" @\1', candidate)

    assert reduced('sym_name = "falcon" @falcon', holds) == 'sym_name = "f" @f'
