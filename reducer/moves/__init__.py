"""The ways to make a module smaller.

Another package adds one by naming a `Move` in the entry-point group `reducer.moves`.
"""

from reducer.moves.arguments import arguments
from reducer.moves.attributes import attributes
from reducer.moves.blocks import blocks
from reducer.moves.branches import branches
from reducer.moves.carried import carried
from reducer.moves.cases import cases
from reducer.moves.clauses import clauses
from reducer.moves.conversions import conversions
from reducer.moves.declare import declare
from reducer.moves.delete_ops import delete_ops
from reducer.moves.elements import elements
from reducer.moves.extents import extents
from reducer.moves.forward import forward
from reducer.moves.hoist import hoist
from reducer.moves.inline import inline
from reducer.moves.listed_operands import listed_operands
from reducer.moves.lists import lists
from reducer.moves.locations import locations
from reducer.moves.loops import loops
from reducer.moves.materialize import materialize
from reducer.moves.move import Move, Priority
from reducer.moves.names import names
from reducer.moves.numbers import numbers
from reducer.moves.one_element import one_element
from reducer.moves.operands import operands
from reducer.moves.passes import passes
from reducer.moves.patterns import patterns
from reducer.moves.plain_types import plain_types
from reducer.moves.ranks import ranks
from reducer.moves.results import results
from reducer.moves.return_element import return_element
from reducer.moves.return_inner import return_inner
from reducer.moves.reuse import reuse
from reducer.moves.simpler_users import simpler_users
from reducer.moves.sink import sink
from reducer.moves.slice import slice_around_failure
from reducer.moves.strings import strings
from reducer.moves.unused_values import unused_values
from reducer.moves.unwrap_function import unwrap_function
from reducer.moves.weights import weights
from reducer.plugins import load_plugins

__all__ = ["DELETE_OPS", "PLUGIN_GROUP", "Move", "Priority", "all_moves"]

PLUGIN_GROUP = "reducer.moves"

DELETE_OPS = Move("delete-ops", delete_ops, retried_at_fixed_point=True)

_BUILT_IN = (
    Move("slice", slice_around_failure, Priority.SHORTCUT, keeps_defined=False),
    Move("weights", weights, Priority.SHORTCUT),
    Move("one-element", one_element, Priority.SHORTCUT),
    Move("return-element", return_element, Priority.SHORTCUT),
    DELETE_OPS,
    Move("hoist", hoist, retried_at_fixed_point=True),
    Move("forward", forward),
    Move("reuse", reuse),
    Move("simpler-users", simpler_users, keeps_defined=False),
    Move("return-inner", return_inner),
    Move("arguments", arguments),
    Move("results", results),
    Move("carried", carried),
    Move("clauses", clauses),
    Move("loops", loops),
    Move("inline", inline),
    Move("declare", declare, keeps_defined=False),
    Move("branches", branches),
    Move("cases", cases),
    Move("blocks", blocks),
    Move("patterns", patterns),
    Move("operands", operands, Priority.DETAIL),
    Move("listed-operands", listed_operands, Priority.DETAIL),
    Move("elements", elements, Priority.DETAIL, keeps_defined=False),
    Move("unused-values", unused_values, Priority.DETAIL),
    Move("attributes", attributes, Priority.DETAIL),
    Move("lists", lists, Priority.DETAIL, keeps_defined=False),
    Move("locations", locations, Priority.DETAIL),
    Move("numbers", numbers, Priority.DETAIL),
    Move("names", names, Priority.DETAIL),
    Move("strings", strings, Priority.DETAIL),
    Move("plain-types", plain_types, Priority.DETAIL, keeps_defined=False),
    Move("conversions", conversions, Priority.DETAIL, keeps_defined=False),
    Move("ranks", ranks, Priority.DETAIL),
    Move("extents", extents, Priority.DETAIL),
    Move("materialize", materialize, Priority.DETAIL),
    Move("sink", sink, Priority.DETAIL, keeps_defined=False, is_natural=False),
    Move(
        "unwrap-function",
        unwrap_function,
        Priority.LAST_RESORT,
        keeps_defined=False,
        is_natural=False,
    ),
    Move("passes", passes, Priority.LAST_RESORT),
)


def all_moves() -> dict[str, Move]:
    return {move.name: move for move in (*_BUILT_IN, *load_plugins(PLUGIN_GROUP, Move)[0])}
