"""The trailer that keeps a pipeline with the module that it failed on."""

from collections.abc import Sequence
from dataclasses import replace

from reducer.ir.tree import Module
from transforms.pipeline.registry import Registry
from transforms.pipeline.steps import Step, parse_pipeline, spell_pipeline
from transforms.syntax.spelling import quote, unquote

_GROUP = ("external_resources", "mlir_reproducer")


def with_pipeline(module: Module, steps: Sequence[Step]) -> Module:
    trailer = {
        (*_GROUP, "pipeline"): quote(spell_pipeline(steps)),
        (*_GROUP, "disable_threading"): "false",
        (*_GROUP, "verify_each"): "true",
    }
    return replace(module, resources={**without_pipeline(module).resources, **trailer})


def without_pipeline(module: Module) -> Module:
    kept = {key: text for key, text in module.resources.items() if key[:2] != _GROUP}
    return replace(module, resources=kept)


def pipeline_of(module: Module, registry: Registry) -> list[Step]:
    quoted = module.resources.get((*_GROUP, "pipeline"))
    if quoted is None:
        raise ValueError("the file has no 'mlir_reproducer' with a pipeline")
    return parse_pipeline(unquote(quoted), registry)
