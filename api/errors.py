"""The public face of diagnostics."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from hexside.dsl import diagnostics
from hexside.dsl.render import as_json, as_text


@dataclass(frozen=True)
class Diagnostic:
    """One mistake. As a string it is what `hexside check` prints."""

    code: str
    severity: str
    message: str
    file: str
    line: int
    column: int
    _text: str = field(repr=False)

    def __str__(self) -> str:
        return self._text


class RulesetError(Exception):
    """The rules, or what was asked of them, have a mistake; `diagnostics` says which."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = tuple(diagnostics)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


@contextmanager
def raising_publicly() -> Iterator[None]:
    try:
        yield
    except diagnostics.CompileError as error:
        raise RulesetError(map(_public, error.diagnostics)) from None


def _public(diagnostic: diagnostics.Diagnostic) -> Diagnostic:
    d = as_json(diagnostic)
    where = d["file"], d["line"], d["column"]
    return Diagnostic(d["code"], d["severity"], d["message"], *where, as_text(diagnostic))
