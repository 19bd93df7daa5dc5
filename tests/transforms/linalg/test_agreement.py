"""The transforms against `mlir-opt-22`, on public test inputs and on real models."""

import lzma

import pytest

from corpus.agreement import CORPUS, FLAGS, PACK_MATMULS, agreement, disagreeing, models
from tests.support import shared, tool
from tests.transforms.passes.running import execute, operations, optimize, reference

RETURNED = {"heat": "1.238037e+04", "resnet": "1.420820e-01", "mlp": "4.318720e+00"}


@pytest.fixture(autouse=True)
def _reference():
    tool("mlir-opt-22")


@pytest.mark.slow
@pytest.mark.parametrize("transform", FLAGS)
def test_public_inputs_agree(transform):
    files = sorted(shared(f"formats/linalg/{transform}").iterdir())
    assert len(disagreeing(files, FLAGS[transform])) <= 0.05 * len(files)


@pytest.mark.slow
def test_models_agree():
    shares = {(name, which): agreement(text, FLAGS[which]) for name, text, which in models()}
    assert min(shares.values()) >= 0.85, shares


def test_the_measure_sees_a_difference():
    """The reference sinks slices as well, which we leave out."""
    heat = (CORPUS / "models/heat.linalg.mlir").read_text()
    assert agreement(heat, FLAGS["layout-propagation"]) < 0.85


@pytest.mark.parametrize("name", RETURNED)
def test_models_return_the_same_number(name):
    text = (CORPUS / f"models/{name}.linalg.mlir").read_text()
    for flags in [
        *([flag] for flag in FLAGS.values()),
        [*FLAGS.values(), "--canonicalize", "--cse"],
    ]:
        assert execute(optimize(text, *flags)) == [RETURNED[name]], flags


def test_the_packed_model_returns_the_same_number_with_fewer_unpacks():
    packed = reference((CORPUS / "models/mlp.linalg.mlir").read_text(), PACK_MATMULS)
    propagated = optimize(packed, FLAGS["layout-propagation"], "--canonicalize")
    assert execute(propagated) == [RETURNED["mlp"]]
    assert [len(operations(text, "linalg.unpack")) for text in (packed, propagated)] == [4, 1]


def test_reshape_fusion_ends_where_the_reference_does_not():
    text = lzma.decompress(
        (CORPUS / "cases/mlir/specialize-rank/input.mlir.xz").read_bytes()
    ).decode()
    assert not operations(optimize(text, FLAGS["reshape-fusion"]), "linalg.batch_matmul")
