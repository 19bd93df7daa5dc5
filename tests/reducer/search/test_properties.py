"""What must hold for any program, checked by the real verifier."""

import random
import re

import pytest

from reducer.edit import Placeholder
from reducer.editing.apply import apply
from reducer.editing.index import AddedOperation
from reducer.editing.outline import Outline
from reducer.editing.producers import is_artificial
from reducer.editing.view import Context, View
from reducer.ir.printer import print_generic
from reducer.ir.tree import walk
from reducer.moves import all_moves
from reducer.search import Candidate
from tests.programs import random_program
from tests.reducing import read, search, verify_all
from tests.support import shared

FORMS = [form for form in Placeholder if form is not Placeholder.BARRIER]


def edited(view, edits):
    modules = (apply(view, [edit]) for edit in edits)
    return [print_generic(module) for module in modules if module]


@pytest.mark.parametrize("seed", range(30))
def test_every_edit_of_every_move_leaves_a_valid_module(seed):
    view = View(read(random_program(seed)), Context())
    before = print_generic(view.module)
    moves = all_moves()
    # It guesses at which types an operation takes, so only its structure can be held to account.
    guessed = edited(view, moves.pop("conversions").edits(view))
    texts = [re.sub(r'"(arith|memref|scf|cf)\.', r'"x\1.', text) for text in guessed]
    texts += edited(view, [edit for move in moves.values() for edit in move.edits(view)])
    assert texts
    verify_all(texts)
    assert print_generic(view.module) == before


@pytest.mark.parametrize("seed", range(20))
def test_any_parts_can_be_deleted_with_any_placeholder(seed):
    view = View(read(random_program(seed)), Context())
    outline, chance = Outline(view, lambda _: False), random.Random(seed)
    parts = range(len(outline.parts))
    kept = [chance.sample(parts, chance.randint(0, len(parts))) for _ in range(8)]
    verify_all(edited(view, [outline.keeping(some, form) for some in kept for form in FORMS]))


def needing_some_tags(seed):
    program = random_program(seed)
    tags = re.findall(r"x\.tag = \d+", program)
    wanted = random.Random(seed).sample(tags, min(len(tags), 2))
    return read(program), lambda text: all(f"{tag} " in text for tag in wanted), wanted


@pytest.mark.parametrize("seed", range(30))
def test_a_result_is_interesting_valid_and_minimal(seed):
    module, is_interesting, wanted = needing_some_tags(seed)
    result, tested = search(module, is_interesting)
    assert is_interesting(result.text)
    assert result.score <= Candidate(module).score
    assert len(set(tested)) == len(tested)
    assert "unrealized_conversion_cast" not in result.text and "poison" not in result.text
    # Each needs at most a function, its return, and a producer for each of three operands.
    assert result.operations <= 1 + 6 * len(wanted)
    verify_all([result.text])


@pytest.mark.parametrize("seed", range(10))
def test_any_number_of_workers_gives_one_result(seed):
    module, has_tags, _ = needing_some_tags(seed)

    def is_interesting(text):
        # Capricious, so that another path would end somewhere else.
        return has_tags(text) and len(text) % 5

    assert len({search(module, is_interesting, jobs=jobs)[0].text for jobs in (1, 2, 5)}) == 1


@pytest.mark.slow
def test_no_move_raises_on_any_upstream_dialect():
    for path in sorted(shared("formats/upstream").iterdir()):
        view = View(read(path.read_text()), Context())
        for move in all_moves().values():
            edits = list(move.edits(view))
            assert all(edited(view, edits[:1] + edits[-1:])), path


@pytest.mark.slow
def test_no_upstream_dialect_ends_with_a_cast_of_ours():
    for path in sorted(shared("formats/upstream").iterdir())[::4]:
        module = read(path.read_text())
        users = [op.name for op in walk(module.operations) if op.operands and op.results]
        for name in random.Random(0).sample(users, min(len(users), 1)):
            result, _ = search(module, lambda text, name=name: f'"{name}"' in text)
            added = [op for op in walk(result.module.operations) if isinstance(op, AddedOperation)]
            assert not any(map(is_artificial, added)), path
            assert not Candidate(module) < result, path
