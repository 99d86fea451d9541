"""Importing the packages that only some users need."""

import importlib
import sys


def require(module: str, extra: str) -> None:
    """Import a module, or say which extra brings it."""
    if sys.modules.get(module) is not None:
        return
    try:
        importlib.import_module(module)
    except ImportError as error:
        message = f'this part of deskovky needs {module}: pip install "deskovky[{extra}]"'
        raise ImportError(message, name=module) from error
