"""A gesture of many steps, some of which may have to be left out and reported."""

from collections.abc import Callable, Mapping
from itertools import product
from typing import NamedTuple, TypeVar

from ..soundness import new_mistake, spoiling
from ..splices import Edit, EditError
from ..workspace import Workspace, combined

Key = TypeVar("Key")
Step = Callable[[Workspace], Edit]


class Outcome(NamedTuple):
    edit: Edit
    notes: tuple[str, ...]
    """Sentences on what the designer might not expect."""


class Steps:
    def __init__(self, workspace: Workspace) -> None:
        self._first = self.workspace = workspace
        self.notes: list[str] = []

    def take(self, step: Step) -> None:
        """Raises EditError, and changes nothing, if the step would leave a mistake."""
        self._apply(step(self.workspace))

    def take_each(self, steps: Mapping[Key, Step]) -> dict[Key, EditError]:
        """Gives the reason for each that cannot be taken. Their order must not matter.

        Those that touch different text are compiled together, which saves most of the time.
        """
        refused: dict[Key, EditError] = {}
        waiting, most = [*steps], len(steps)
        while waiting:
            batch: dict[Key, Edit] = {}
            for key in waiting[:most]:
                try:
                    edit = steps[key](self.workspace)
                except EditError as error:
                    refused[key] = error
                    continue
                if any(_clash(edit, other) for other in batch.values()):
                    break
                batch[key] = edit
            try:
                self._apply(Edit("", tuple(s for each in batch.values() for s in each.splices)))
            except EditError as error:
                if len(batch) > 1:
                    most, batch = len(batch) // 2, {}
                refused |= dict.fromkeys(batch, error)
            waiting = [key for key in waiting if key not in batch and key not in refused]
        return refused

    def attempt_each(self, steps: Mapping[str, Step], otherwise: str) -> set[str]:
        """Gives those not taken. For each, `otherwise` is noted with its name and the reason."""
        refused = self.take_each(steps)
        self.notes += (f"{otherwise.format(name)} {error}" for name, error in refused.items())
        return set(refused)

    def attempt(self, step: Step, otherwise: str) -> bool:
        """If it cannot be taken, `otherwise` is noted with the reason."""
        try:
            self.take(step)
        except EditError as error:
            self.notes.append(f"{otherwise} {error}")
            return False
        return True

    def outcome(self, title: str) -> Outcome:
        return Outcome(combined(title, self._first, self.workspace), tuple(self.notes))

    def _apply(self, edit: Edit) -> None:
        if edit.splices:
            after = self.workspace.after(edit)
            known, found = self.workspace.compiled.warnings, spoiling(after.compiled.warnings)
            if mistake := new_mistake(known, found):
                raise EditError(f"That would leave a mistake. {mistake.message}")
            self.workspace = after


def _clash(a: Edit, b: Edit) -> bool:
    """Whether they change the same text, or write the same line, such as a `requires`."""
    return any(
        (x.start < y.end and y.start < x.end)
        or not set(x.text.splitlines()).isdisjoint(y.text.splitlines())
        or (x.start == y.start and x.text.startswith("\n"))
        for x, y in product(a.splices, b.splices)
        if x.file == y.file
    )
