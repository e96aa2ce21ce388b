"""Put off loading Pillow until something uses it."""

import sys
from importlib import import_module
from importlib.util import LazyLoader, find_spec, module_from_spec


def defer_pillow() -> None:
    """ReportLab imports it, which is slower than carving a sheet. Only one thread may be first to use it."""
    spec = find_spec("PIL.Image")
    assert spec and spec.loader
    if spec.name not in sys.modules:
        sys.modules[spec.name] = module = module_from_spec(spec)
        LazyLoader(spec.loader).exec_module(module)
        vars(import_module("PIL"))["Image"] = module
