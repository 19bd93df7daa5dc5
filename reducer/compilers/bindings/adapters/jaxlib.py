"""jaxlib, with the dialects that JAX lowers to. Importing `jax` itself would take far longer."""

from contextlib import suppress

from . import upstream

# Releases differ in which of these they have.
_UPSTREAM_DIALECTS = ("_jax_mlir_ext", "register_jax_dialects")
_DIALECTS = {
    "stablehlo": "register_dialect",
    "chlo": "register_dialect",
    "mhlo": "register_mhlo_dialect",
    "sdy": "register_dialect",
    "mpmd": "register_dialect",
}


class JaxlibAdapter(upstream.UpstreamAdapter):
    def register_dialects(self) -> None:
        registry = self.ir.DialectRegistry()
        for extension in _UPSTREAM_DIALECTS:
            with suppress(ImportError):
                self.imported(f"_mlir_libs.{extension}").register_dialects(registry)
        self.context.append_dialect_registry(registry)
        self.context.load_all_available_dialects()
        for dialect, register in _DIALECTS.items():
            with suppress(ImportError):
                getattr(self.imported(f"dialects.{dialect}"), register)(self.context)
