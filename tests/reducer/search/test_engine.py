import itertools
import random

import pytest

from reducer.editing.apply import apply
from reducer.editing.outline import Outline
from reducer.ir.parser import parse_generic
from reducer.ir.printer import operations_by_line, print_generic
from reducer.moves import Move
from reducer.search import Search, SearchOptions, engine, planner, shrink_list
from tests.reducing import read, readable, search, verdicts_of


def numbered(count):
    body = "".join(f'"x.op{number}"() : () -> ()\n' for number in range(count))
    return parse_generic(f'"builtin.module"() ({{\n{body}}}) : () -> ()')


def left(text, count):
    return {number for number in range(count) if f'"x.op{number}"' in text}


@pytest.mark.parametrize("overlap", [True, False])
def test_multi_path_finds_the_smaller_of_two_causes_wherever_they_sit(overlap):
    greedy_misses = 0
    for a, b, c, d, e in random.Random(1).sample(list(itertools.permutations(range(8), 5)), 40):
        large, small = {a, b, c}, {a if overlap else e, d}

        def fails(text, large=large, small=small):
            return large <= left(text, 8) or small <= left(text, 8)

        result, tested = search(numbered(8), fails, traversal="multi-path")
        assert left(result.text, 8) == small
        assert len(set(tested)) == len(tested)
        greedy_misses += left(search(numbered(8), fails)[0].text, 8) == large
    assert greedy_misses


@pytest.mark.parametrize("wanted", [{0}, {3000}, {4095}, {1234, 1235}, {7, 4000}])
def test_runs_grow_with_the_logarithm_of_the_size(wanted):
    result, tested = search(numbered(4096), lambda text: all(f'"x.op{n}"' in text for n in wanted))
    assert left(result.text, 4096) == wanted
    assert len(tested) <= 30 * len(wanted)


def test_a_failure_that_needs_much_costs_a_few_runs_for_each_part():
    wanted = set(random.Random(0).sample(range(400), 100))
    result, tested = search(numbered(400), lambda text: wanted <= left(text, 400))
    assert left(result.text, 400) == wanted
    assert len(tested) <= 6 * len(wanted)


@pytest.mark.parametrize(("wanted", "most_volume"), [({333}, 2), ({100, 201}, 8)])
def test_callees_are_kept_only_for_a_failure_that_needs_them(wanted, most_volume):
    def function(number):
        callees = [one for one in (2 * number + 1, 2 * number + 2) if one < 500]
        calls = "".join(f"call @f{callee}() : () -> ()\n" for callee in callees)
        return f'func.func @f{number}() {{\n"x.op{number}"() : () -> ()\n{calls}return }}\n'

    module = read("".join(map(function, range(500))))
    result, tested = search(module, lambda text: wanted <= left(text, 500))
    assert left(result.text, 500) == wanted
    assert sum(map(len, tested)) < most_volume * len(print_generic(module))


def wide(shape, count):
    """A program whose "x.bad" and `x.keep` leave one list of `count` items to shorten."""

    def listed(item, number=count):
        return ", ".join(item.replace("N", str(at)) for at in range(number))

    types, bad = listed("i32"), '"x.bad"() : () -> ()'
    identity = listed("affine_map<(d0) -> (d0)>", count + 1)
    body = {
        "call": f"{bad}\n%r:{count} = call @g({listed('%a')}) {{x.keep}} : ({types}) -> ({types})",
        "switch": f"cf.switch %a : i32, [default: ^b, {listed('N: ^b')}] {{x.keep}}\n^b: {bad}",
        "generic": f'linalg.generic {{indexing_maps = [{identity}], iterator_types = ["parallel"]}}'
        f" ins({listed('%m')} : {listed('memref<2xi32>')}) outs(%m : memref<2xi32>)"
        f" attrs = {{x.keep}} {{ ^b({listed('%xN: i32', count + 1)}): {bad}\n"
        "linalg.yield %x0 : i32 }",
    }[shape]
    callee = f"func.func private @g({types}) -> ({types})\n"
    return read(f"{callee}func.func @f(%a: i32, %m: memref<2xi32>) {{\n{body}\nreturn }}")


@pytest.mark.parametrize("count", [110, 400])
@pytest.mark.parametrize("shape", ["call", "switch", "generic"])
def test_a_long_list_goes_in_a_few_runs(shape, count):
    result, tested = search(wide(shape, count), lambda text: "x.bad" in text and "x.keep" in text)
    assert len(readable(result.text)) < 300 and len(tested) < 40


def test_symbols_that_must_stay_are_not_tried_one_by_one(monkeypatch):
    names = [f"@g{number}" for number in range(200)]
    text = "".join(f"memref.global {name} : memref<i32>\n" for name in names)
    module = read(f'{text}"x.bad"() {{uses = [{", ".join(names)}]}} : () -> ()')
    built = []
    monkeypatch.setattr(planner, "apply", lambda *args: built.append(args) or apply(*args))
    result, _ = search(module, lambda text: "x.bad" in text, moves=("delete-ops",))
    assert result.operations == 202 and len(built) < 40


def test_a_barrier_stands_for_a_deleted_value():
    module = parse_generic("""
        "func.func"() <{function_type = (i32) -> i32, sym_name = "f"}> ({
        ^bb0(%a: i32):
          %0 = "test.op_crash_long"(%a, %a, %a) : (i32, i32, i32) -> i32
          %1 = "arith.addi"(%0, %0) : (i32, i32) -> i32
          "func.return"(%1) : (i32) -> ()
        }) : () -> ()""")
    result, _ = search(
        module,
        lambda text: "test.op_crash" in text,
        moves=("delete-ops", "patterns"),
        materialize="barrier",
    )
    barrier, crash, last = result.module.operations[0].blocks[0].operations
    assert (barrier.name, crash.name) == ("reducer.barrier", "test.op_crash_short")
    assert last.operands == barrier.results


CHAIN = """func.func @f(%a: i32) {
  %0 = arith.muli %a, %a : i32
  %1 = arith.addi %0, %a : i32
  "x.bad"(%1) : (i32) -> ()
  return
}"""


@pytest.mark.parametrize(
    ("form", "expected"),
    [
        ("argument", '@f(%arg0: i32, %arg1: i32) { "x.bad"(%arg1)'),
        ("constant", '%c1_i32 = arith.constant 1 : i32 "x.bad"(%c1_i32)'),
        ("poison", '%0 = ub.poison : i32 "x.bad"(%0)'),
        ("cast", '%0 = builtin.unrealized_conversion_cast to i32 "x.bad"(%0)'),
    ],
)
def test_a_barrier_takes_the_form_asked_for(form, expected):
    result, _ = search(read(CHAIN), lambda t: "x.bad" in t, moves=("delete-ops",), materialize=form)
    assert expected in readable(result.text)


def test_a_test_that_forbids_new_arguments_is_still_quick():
    body = "".join(f"%{n + 1} = arith.addi %{n}, %{n} : i32\n" for n in range(500))
    body = body.replace("%301 = arith.addi", "%301 = arith.divsi")
    module = read(f"func.func @main() {{\n%0 = arith.constant 5 : i32\n{body}return\n}}")
    result, tested = search(module, lambda text: "divsi" in text and "type = () -> ()," in text)
    assert result.operations == 5
    assert len(tested) < 50


def test_the_inputs_producer_serves_where_the_test_takes_no_other_placeholder():
    body = "".join(f"%{n + 1} = arith.addi %{n}, %{n} : i32\n" for n in range(30))
    body = f'%0 = "x.a"() : () -> i32\n{body}"x.b"(%30) : (i32) -> ()'
    module = read(f"func.func @main() {{\n{body}\nreturn\n}}")

    def is_interesting(text):
        return "x.b" in text and not any(word in text for word in ("^bb", "constant", "poison"))

    result, _ = search(module, is_interesting, moves=("delete-ops",))
    assert '{ %0 = "x.a"() : () -> i32 "x.b"(%0)' in readable(result.text)


def test_a_diagnostic_says_where_to_look():
    module = numbered(1000)
    line = next(at for at, op in operations_by_line(module).items() if op.name == "x.op700")
    for hint in ({"failure_line": line}, {"first_output": "failed to legalize 'x.op700'"}):
        result, tested = search(module, lambda text: '"x.op700"' in text, **hint)
        assert (result.operations, len(tested)) == (2, 2), "the slice, then the empty module"


def test_a_move_that_raises_costs_only_itself(monkeypatch):
    def broken(_view):
        raise KeyError("oops")

    moves = {"broken": Move("broken", broken), **engine.all_moves()}
    monkeypatch.setattr(engine, "all_moves", lambda: moves)
    with verdicts_of(lambda text: '"x.op3"' in text) as verdicts:
        running = Search(numbered(20), verdicts, SearchOptions())
        assert left(running.run().text, 20) == {3}
    assert running.errors == ["move broken: KeyError('oops')"]


@pytest.mark.parametrize("jobs", [1, 3])
@pytest.mark.parametrize("method", ["__init__", "with_context", "keeping", "nearest_first"])
def test_single_deletions_take_over_from_ranges_that_raise(monkeypatch, method, jobs):
    monkeypatch.setattr(Outline, method, lambda *_: 1 / 0)
    with verdicts_of(lambda text: {3, 50} <= left(text, 60), jobs) as verdicts:
        running = Search(numbered(60), verdicts, SearchOptions())
        assert left(running.run().text, 60) == {3, 50}
    assert running.errors == ["move delete-ops: ZeroDivisionError('division by zero')"]


@pytest.mark.parametrize("seed", range(20))
def test_a_list_shrinks_to_what_is_needed(seed):
    chance = random.Random(seed)
    items = range(chance.randint(0, 60))
    needed = sorted(chance.sample(items, min(len(items), seed % 4)))
    assert shrink_list(items, set(needed).issubset) == needed
