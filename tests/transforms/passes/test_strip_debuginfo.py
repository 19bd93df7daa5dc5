from tests.transforms.passes.running import optimize

TEXT = """func.func @f(%x: i32 loc("model.py":1:1)) -> i32 {
    %r = arith.addi %x, %x : i32 loc("model.py":2:1)
    return %r : i32 loc("model.py":3:1)
} loc("model.py":4:1)"""


def test_operations_and_arguments_lose_their_locations():
    assert optimize(TEXT, "--mlir-print-debuginfo").count("model.py") == 4
    assert "model.py" not in optimize(TEXT, "--strip-debuginfo", "--mlir-print-debuginfo")
