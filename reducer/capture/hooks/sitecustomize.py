"""Saves each module that JAX or Triton compiles, and deletes it again if that succeeds.

What is left when the program ends is what failed, even if the compiler aborted the process.
Python imports this file as it starts, in the user's interpreter and in those that it starts. So it
keeps to the standard library and to Python 3.9.
"""

from __future__ import annotations

import functools
import importlib.machinery
import importlib.util
import inspect
import json
import os
import re
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

_JAX_VARIABLES = ("XLA_FLAGS", "LIBTPU_INIT_ARGS")
_JAX_COMPILER_SETTING = re.compile(r"shardy_partitioner|optimization|memory_fitting")


def _save(began: int, **record: Any) -> Path:
    """`began` is when the compilation did. A module's `arguments` are for a ready-made test."""
    now = time.time_ns()
    partial = Path(os.environ["REDUCE_CAPTURE"], f"{now}-{os.getpid()}")
    partial.parent.mkdir(exist_ok=True)
    partial.write_text(
        json.dumps({**record, "python": sys.executable, "began": began, "saved": now})
    )
    return partial.rename(partial.with_suffix(".json"))


@contextmanager
def _harmless(package: str) -> Iterator[None]:
    """These hooks rely on the libraries' internals. Where those differ, the program must run on."""
    try:
        yield
    except Exception as error:
        version = getattr(
            sys.modules.get(f"{package}.version", sys.modules[package]), "__version__", ""
        )
        _save(0, problem=f"cannot take modules from {package} {version}: {type(error).__name__}")


def _jax_arguments(given: dict[str, Any], config: Any, defaults: dict[str, Any]) -> list[str]:
    options, platform = given["options"], given["backend"].platform
    return [
        *[f"--platform={platform}"] * (platform != "cpu"),
        *[f"--replicas={options.num_replicas}"] * (options.num_replicas > 1),
        *[f"--partitions={options.num_partitions}"] * (options.num_partitions > 1),
        *(f"--option={key}={value!r}" for key, value in options.env_option_overrides),
        *(f"--env={key}={os.environ[key]}" for key in _JAX_VARIABLES if os.getenv(key)),
        *(
            f"--config={key}={getattr(value, 'name', value)!r}"
            for key, value in config.values.items()
            if _JAX_COMPILER_SETTING.search(key)
            and (value != defaults.get(key, value) or key.upper() in os.environ)
        ),
    ]


def _watch_jax(jax_compiler: Any) -> None:
    config = sys.modules["jax._src.config"].config
    defaults = dict(config.values)
    name = "backend_compile" + "_and_load" * hasattr(jax_compiler, "backend_compile_and_load")
    original = getattr(jax_compiler, name)

    @functools.wraps(original)
    def saving(*args: Any, **kwargs: Any) -> Any:
        saved = None
        with _harmless("jax"):
            given = inspect.signature(original).bind(*args, **kwargs).arguments
            text, arguments = (
                given["module"].operation.get_asm(),
                _jax_arguments(given, config, defaults),
            )
            saved = _save(time.time_ns(), compiler="xla", module=text, arguments=arguments)
        executable = original(*args, **kwargs)
        if saved:
            saved.unlink()
        return executable

    setattr(jax_compiler, name, saving)


def _watch_triton(triton_compiler: Any) -> None:
    make_backend = triton_compiler.make_backend

    def watched_backend(target: Any) -> Any:
        backend = make_backend(target)
        add_stages = backend.add_stages

        def add_watched_stages(stages: dict[str, Any], options: Any, *rest: Any) -> None:
            add_stages(stages, options, *rest)
            with _harmless("triton"):
                defaults = vars(backend.parse_options({}))
                variables = triton_compiler.get_cache_invalidating_env_vars()
                arguments = [
                    f"--target={target.backend}:{target.arch}"
                    + f":{target.warp_size}" * (target.backend != "cuda"),
                    *(f"--option={k}={v!r}" for k, v in vars(options).items() if v != defaults[k]),
                    *(
                        f"--env={name}={os.environ[name]}"
                        for name in variables
                        if name in os.environ
                    ),
                ]
                _watch_stages(stages, arguments)

        backend.add_stages = add_watched_stages
        return backend

    triton_compiler.make_backend = watched_backend


def _watch_stages(stages: dict[str, Any], arguments: list[str]) -> None:
    """Save the input of each stage that takes MLIR, until the last stage has succeeded."""
    saved: dict[str, Path] = {}
    names, began = list(stages), time.time_ns()

    def saving(index: int, stage: Callable[..., Any], module: Any, metadata: Any) -> Any:
        held = names[index - 1] if index else "source"
        if not isinstance(module, (str, bytes)):
            with _harmless("triton"):
                words = [*arguments, f"--stage={held}"]
                saved[held] = _save(began, compiler="triton", module=module.str(), arguments=words)
        result = stage(module, metadata)
        # The first stage only tidies up, so its output serves as well as its input.
        for name in list(saved) if index == len(names) - 1 else {"source"} & set(saved):
            saved.pop(name).unlink()
        return result

    for index, name in enumerate(names):
        stages[name] = functools.partial(saving, index, stages[name])


class _Importer:
    """Calls a function on a module as soon as the program has imported it."""

    def __init__(self, watchers: dict[str, Callable[[Any], None]]) -> None:
        self._watchers = watchers

    def find_spec(self, name: str, path: Any, target: Any = None) -> Any:
        watch = self._watchers.pop(name, None)
        spec: Any = watch and importlib.util.find_spec(name)
        if watch and spec:
            execute = spec.loader.exec_module

            def execute_and_watch(module: Any) -> None:
                execute(module)
                with _harmless(name.partition(".")[0]):
                    watch(module)

            spec.loader.exec_module = execute_and_watch
        return spec


def _import_hidden_sitecustomize() -> None:
    """The interpreter may have a file of this name too, which PYTHONPATH has put behind ours."""
    others = [entry for entry in sys.path if entry != os.path.dirname(__file__)]
    spec = importlib.machinery.PathFinder.find_spec(__name__, others)
    if spec and spec.loader:
        spec.loader.exec_module(importlib.util.module_from_spec(spec))


sys.meta_path.insert(
    0, _Importer({"jax._src.compiler": _watch_jax, "triton.compiler.compiler": _watch_triton})
)
_import_hidden_sitecustomize()
