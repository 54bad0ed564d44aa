"""A gesture of many steps, some of which may have to be left out and reported."""

from collections.abc import Callable
from typing import NamedTuple

from ..soundness import new_mistake, spoiling
from ..splices import Edit, EditError
from ..workspace import Workspace, combined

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
        if (edit := step(self.workspace)).splices:
            after = self.workspace.after(edit)
            known, found = self.workspace.compiled.warnings, spoiling(after.compiled.warnings)
            if mistake := new_mistake(known, found):
                raise EditError(f"That would leave a mistake. {mistake.message}")
            self.workspace = after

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
