"""Put off loading a library until something uses it."""

import sys
from importlib import import_module
from importlib.util import LazyLoader, find_spec, module_from_spec


def defer(package: str, name: str) -> None:
    """For a module that another library imports and may never use. Only one thread may be first to use it."""
    spec = find_spec(f"{package}.{name}")
    assert spec and spec.loader
    if spec.name not in sys.modules:
        sys.modules[spec.name] = module = module_from_spec(spec)
        LazyLoader(spec.loader).exec_module(module)
        setattr(import_module(package), name, module)
