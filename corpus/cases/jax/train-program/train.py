"""A small decoder transformer."""

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax

B, T, D, H, V = 2, 16, 32, 4, 64


def norm(x):
    mean = x.mean(-1, keepdims=True)
    return (x - mean) * lax.rsqrt(((x - mean) ** 2).mean(-1, keepdims=True) + 1e-5)


def extra(x, layer):
    f4 = jnp.float4_e2m1fn
    kernel = layer["out"][:3].reshape(3, 1, D).astype(f4)
    return x + lax.conv_general_dilated(
        x.astype(f4),
        kernel,
        (1,),
        [(2, 0)],
        dimension_numbers=("NWC", "WIO", "NWC"),
        feature_group_count=D,
        preferred_element_type=jnp.float32,
    )


def model(params, tokens):
    x = params["embedding"][tokens]
    for index, layer in enumerate(params["layers"]):
        q, k, v = (a.reshape(B, T, H, -1) for a in jnp.split(norm(x) @ layer["qkv"], 3, -1))
        scores = jnp.where(
            jnp.tril(jnp.ones((T, T), bool)), jnp.einsum("bthd,bshd->bhts", q, k), -1e4
        )
        x += (
            jnp.einsum("bhts,bshd->bthd", jax.nn.softmax(scores), v).reshape(B, T, D) @ layer["out"]
        )
        x = extra(x, layer) if index == 1 else x
        x += jax.nn.gelu(norm(x) @ layer["up"]) @ layer["down"]
    return x @ params["embedding"].T


random = np.random.default_rng(0)
shapes = {"qkv": (D, 3 * D), "out": (D, D), "up": (D, 4 * D), "down": (4 * D, D)}
layers = [{name: random.standard_normal(s, "f") for name, s in shapes.items()} for _ in range(3)]
params = {"embedding": random.standard_normal((V, D), "f"), "layers": layers}
tokens = jnp.arange(B * T).reshape(B, T) % V
print(jax.jit(model)(params, tokens).sum())
