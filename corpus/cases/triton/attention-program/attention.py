import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget
from triton.compiler import ASTSource


@triton.jit
def _inner(
    acc,
    l_i,
    m_i,
    q,
    K,
    V,
    Bias,
    sk,
    start_m,
    scale,
    offs_m,
    N,
    BM: tl.constexpr,
    BN: tl.constexpr,
    D: tl.constexpr,
    STAGE: tl.constexpr,
    WS: tl.constexpr,
):
    if STAGE == 1:
        lo, hi = 0, start_m * BM
    else:
        lo, hi = start_m * BM, (start_m + 1) * BM
    offs_n = tl.arange(0, BN)
    offs_d = tl.arange(0, D)
    for n in tl.range(lo, hi, BN, warp_specialize=WS):
        cols = n + offs_n
        if WS:
            k = K.load([n, 0]).T
        else:
            k = tl.load(K + cols[None, :] * sk + offs_d[:, None], mask=cols[None, :] < N, other=0.0)
        qk = tl.dot(q, k).to(tl.float32) * scale
        qk = 30.0 * (2 * tl.sigmoid(qk / 15.0) - 1)
        qk += tl.load(Bias + offs_m[:, None] * N + cols[None, :], mask=cols[None, :] < N, other=0.0)
        if STAGE == 2:
            qk = tl.where(offs_m[:, None] >= cols[None, :], qk, -1e6)
        m_ij = tl.maximum(m_i, tl.max(qk, 1))
        p = tl.math.exp2(qk - m_ij[:, None])
        alpha = tl.math.exp2(m_i - m_ij)
        l_i = l_i * alpha + tl.sum(p, 1)
        if WS:
            v = V.load([n, 0])
        else:
            v = tl.load(V + cols[:, None] * sk + offs_d[None, :], mask=cols[:, None] < N, other=0.0)
        acc = acc * alpha[:, None] + tl.dot(p.to(v.dtype), v).to(tl.float32)
        m_i = m_ij
    return acc, l_i, m_i


@triton.jit
def attn(
    Q,
    K,
    V,
    O,
    Bias,
    L,
    sk,
    N,
    scale,
    BM: tl.constexpr,
    BN: tl.constexpr,
    D: tl.constexpr,
    WS: tl.constexpr,
):
    start_m = tl.program_id(0)
    h = tl.program_id(1).to(tl.int64)
    Q += h * N * sk
    K += h * N * sk
    V += h * N * sk
    O += h * N * sk
    offs_m = start_m * BM + tl.arange(0, BM)
    offs_d = tl.arange(0, D)
    q = tl.load(Q + offs_m[:, None] * sk + offs_d[None, :], mask=offs_m[:, None] < N, other=0.0)
    if WS:
        Kd = tl.make_tensor_descriptor(K, [N, D], [sk, 1], [BN, D])
        Vd = tl.make_tensor_descriptor(V, [N, D], [sk, 1], [BN, D])
    else:
        Kd = K
        Vd = V
    m_i = tl.full([BM], -float("inf"), tl.float32)
    l_i = tl.full([BM], 1.0, tl.float32)
    acc = tl.zeros([BM, D], tl.float32)
    acc, l_i, m_i = _inner(
        acc, l_i, m_i, q, Kd, Vd, Bias, sk, start_m, scale, offs_m, N, BM, BN, D, 1, WS
    )
    acc, l_i, m_i = _inner(
        acc, l_i, m_i, q, Kd, Vd, Bias, sk, start_m, scale, offs_m, N, BM, BN, D, 2, WS
    )
    tl.store(L + h * N + offs_m, m_i + tl.math.log2(l_i), mask=offs_m < N)
    tl.store(
        O + offs_m[:, None] * sk + offs_d[None, :],
        (acc / l_i[:, None]).to(O.dtype.element_ty),
        mask=offs_m[:, None] < N,
    )


def build(dt, tgt, BM, BN, D, WS, **o):
    sig = dict(
        Q="*" + dt,
        K="*" + dt,
        V="*" + dt,
        O="*" + dt,
        Bias="*fp32",
        L="*fp32",
        sk="i32",
        N="i32",
        scale="fp32",
        BM="constexpr",
        BN="constexpr",
        D="constexpr",
        WS="constexpr",
    )
    attrs = {(i,): [["tt.divisibility", 16]] for i in range(8)}
    t = (
        GPUTarget("cuda", tgt, 32)
        if isinstance(tgt, int)
        else GPUTarget("hip", tgt, 64 if tgt.startswith("gfx9") else 32)
    )
    return triton.compile(
        ASTSource(attn, sig, dict(BM=BM, BN=BN, D=D, WS=WS), attrs), target=t, options=o
    )


build("fp16", 90, 64, 32, 32, False, num_ctas=2)
