"""Hexside, a rules compiler for board wargames. Only the names in `__all__` are public."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .public import Diagnostic, Ruleset, RulesetError, load

__all__ = ["Diagnostic", "Ruleset", "RulesetError", "load"]


def __getattr__(name: str) -> object:
    # Every command imports this package, and most need only a part of the compiler.
    if name in __all__:
        return getattr(import_module(".public", __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
