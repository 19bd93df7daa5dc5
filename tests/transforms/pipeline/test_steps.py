from pathlib import Path

import pytest

from reducer.pipeline.passes import print_pipeline
from transforms.passes import PASS_MODULES
from transforms.pipeline.registry import Registry
from transforms.pipeline.steps import as_written, steps_of_pipeline

REGISTRY = Registry([str(Path(__file__).with_name("own_passes.py"))])


def test_a_pipeline_is_spelled_as_it_was_read():
    text = "builtin.module(tag{text={a b} sizes=1,2},func.func(tag{loud=true},divide),any(tag))"
    steps = steps_of_pipeline(text, REGISTRY)
    assert [step.anchors for step in steps] == [(), ("func.func",), ("func.func",), ("any",)]
    assert (steps[0].options.text, steps[0].options.sizes) == ("a b", (1, 2))
    assert print_pipeline(as_written(steps)) == text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("tag", "wrapped in 'builtin.module"),
        ("func.func(tag)", "wrapped in 'builtin.module"),
        ("builtin.module(tag))", r"unexpected '\)'"),
        ("builtin.module(tag),tag", "wrapped in 'builtin.module"),
        ("", "wrapped in 'builtin.module"),
        ("builtin.module(tag divide)", "unexpected 'divide'"),
        ("builtin.module(tag,,tag)", "unexpected ','"),
        ("builtin.module(tag,)", r"unexpected '\)'"),
        ("builtin.module(tag", "never closed"),
        ("builtin.module(tag{)", "never closed"),
        ("builtin.module(nothing)", "does not refer to a registered pass"),
        ("builtin.module(tag{size=1})", "no option 'size'; it has text, repeat-count"),
        ("builtin.module(tag{repeat-count=x})", "invalid value"),
        ("builtin.module(tag{loud=maybe})", "invalid value"),
    ],
)
def test_bad_pipelines_are_refused(text, message):
    with pytest.raises(ValueError, match=message):
        steps_of_pipeline(text, REGISTRY)


def test_the_table_has_exactly_the_names_that_the_passes_give():
    passes = map(Registry().find, PASS_MODULES)
    assert {name for one in passes for name in (one.name, *one.aliases)} == set(PASS_MODULES)
