"""One undo stack over every file."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from hexside.dsl.edit.splices import Splice, difference, spliced

Texts = dict[str, str]


@dataclass(frozen=True)
class _Step:
    """How to get from the texts at hand to those on the other side of one edit."""

    title: str
    splices: tuple[Splice, ...]
    absent: frozenset[str]

    @staticmethod
    def between(title: str, here: Mapping[str, str], there: Mapping[str, str]) -> "_Step":
        changed = (name for name, text in there.items() if here.get(name) != text)
        splices = tuple(difference(name, here.get(name, ""), there[name]) for name in changed)
        return _Step(title, splices, frozenset(here.keys() - there.keys()))

    def taken(self, texts: Mapping[str, str]) -> Texts:
        changed = {each.file: spliced(texts.get(each.file, ""), [each]) for each in self.splices}
        return {
            name: text for name, text in {**texts, **changed}.items() if name not in self.absent
        }


@dataclass
class History:
    _back: list[_Step] = field(default_factory=list)
    _forward: list[_Step] = field(default_factory=list)

    @property
    def undo_title(self) -> str | None:
        return self._back[-1].title if self._back else None

    @property
    def redo_title(self) -> str | None:
        return self._forward[-1].title if self._forward else None

    def record(self, title: str, before: Texts, after: Texts, merge: bool = False) -> None:
        """`merge` makes one step of this and the last, if that has the same title."""
        if before == after:
            return
        if merge and self.undo_title == title and not self._forward:
            before = self._back.pop().taken(before)
        if before != after:
            self._back.append(_Step.between(title, after, before))
        self._forward.clear()

    def undo(self, texts: Texts) -> Texts:
        return _move(self._back, self._forward, texts)

    def redo(self, texts: Texts) -> Texts:
        return _move(self._forward, self._back, texts)


def _move(source: list[_Step], target: list[_Step], texts: Texts) -> Texts:
    if not source:
        return texts
    step = source.pop()
    there = step.taken(texts)
    target.append(_Step.between(step.title, there, texts))
    return there
