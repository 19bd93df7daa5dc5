import ast

import interestingness
import reducer
from tests.support import ROOT

PUBLIC = {"reducer": reducer.__all__, "interestingness": interestingness.__all__}


def test_triage_imports_only_public_names():
    imported = [
        (getattr(node, "module", None) or name.name, name.name)
        for file in (ROOT / "reducer/triage").rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text()))
        if isinstance(node, ast.Import | ast.ImportFrom)
        for name in node.names
    ]
    assert ("reducer", "Session") in imported
    private = [
        (module, name)
        for module, name in imported
        if module.partition(".")[0] in (*PUBLIC, "transforms")
        and not module.startswith("reducer.triage.")
        and not (module in PUBLIC and name in (module, *PUBLIC[module]))
    ]
    assert not private
