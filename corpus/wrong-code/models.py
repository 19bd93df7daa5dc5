# mypy: ignore-errors
"""models.py NAME FOLDER: export a model as FOLDER/input.mlir and FOLDER/inputs.npz.

Run it with a Python that has JAX. cases.json says how two compilers differ on each model.
"""

import sys
from pathlib import Path

import jax
import jax.numpy as jnp
import numpy as np

jax.config.update("jax_enable_x64", True)
chance = np.random.default_rng(7)


def normal(*shape, scale=1.0):
    return (scale * chance.standard_normal(shape)).astype(np.float32)


def normalized(x):
    centred = x - x.mean(-1, keepdims=True)
    return centred * jax.lax.rsqrt((centred * centred).mean(-1, keepdims=True) + 1e-5)


def block(x, up, down):
    return x + jax.nn.gelu(normalized(x) @ up) @ down


def block_weights(count, width, hidden):
    shapes = [(width, hidden), (hidden, width)] * count
    return [normal(*shape, scale=shape[0] ** -0.5) for shape in shapes]


def overflow():
    """A classifier that projects raw features, one of which is a large count."""

    def model(x, raw, projection, *weights):
        x = block(block(x, *weights[0:2]), *weights[2:4])
        x = normalized(x + (raw * raw) @ projection)
        return jax.nn.softmax(block(x, *weights[4:6]))

    raw = normal(6, 12, scale=20)
    raw[4, 7] = 310
    return model, [normal(6, 16), raw, normal(12, 16, scale=0.01), *block_weights(3, 16, 40)]


def hashing():
    """Feature hashing of token pairs in 64 bits, and counts of the buckets."""

    def model(tokens, table):
        clean = jnp.where(tokens < 0, 0, tokens) & 0xFFFF
        pairs = clean[:, :-1] * 31 + clean[:, 1:]
        buckets = ((pairs.astype(jnp.int64) * 48271 + 11) % 1009).astype(jnp.int32) % 24
        counts = (buckets[..., None] == jnp.arange(24, dtype=jnp.int32)).sum(1, dtype=jnp.int32)
        scores = jnp.maximum(counts @ table, 0)
        return scores - scores.min(-1, keepdims=True)

    tokens = chance.integers(-50, 30000, (5, 13), np.int32)
    return model, [tokens, chance.integers(-9, 10, (24, 7), np.int32)]


def recurrence():
    """A recurrent cell that rounds to integers by adding a large constant, after a warm-up."""

    def model(x, state, mix, *weights):
        def step(count, state):
            grown = 4 * jnp.tanh(state @ mix + x)
            rounded = (grown + 12582912.0) - 12582912.0
            return 0.5 * state + 0.5 * jnp.where(count < 23, grown, rounded)

        x = block(x, *weights[0:2])
        state = jax.lax.fori_loop(np.int32(0), np.int32(40), step, state)
        return block(state, *weights[2:4])

    return model, [normal(3, 8), normal(3, 8), normal(8, 8, scale=0.1), *block_weights(2, 8, 20)]


def large():
    """50 MB of weights. One matrix first takes a normalized step along a vanishing gradient."""

    def model(x, *weights):
        for layer in range(6):
            up, down = weights[2 * layer : 2 * layer + 2]
            if layer == 3:
                gradient = down * 1e-22
                step = gradient / (jnp.sqrt(gradient * gradient) + 1e-30)
                down = down - 0.01 * jnp.clip(step, -2, 2)
            x = block(x, up, down)
        return normalized(x)

    return model, [normal(4, 512), *block_weights(6, 512, 2048)]


if __name__ == "__main__":
    name, folder = sys.argv[1], Path(sys.argv[2])
    model, inputs = {one.__name__: one for one in (overflow, hashing, recurrence, large)}[name]()
    (folder / "input.mlir").write_text(jax.jit(model).lower(*inputs).as_text())
    np.savez(folder / "inputs.npz", *inputs)
