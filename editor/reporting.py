"""Performs a gesture that may have notes for the designer, and shows them."""

from collections.abc import Callable

from hexside.dsl.edit.map.steps import Outcome
from hexside.dsl.edit.splices import Edit
from hexside.dsl.edit.workspace import Workspace

from .desk import Desk


def perform_and_report(desk: Desk, gesture: Callable[[Workspace], Outcome]) -> bool:
    notes: list[str] = []

    def noting(workspace: Workspace) -> Edit:
        outcome = gesture(workspace)
        notes.extend(outcome.notes)
        return outcome.edit

    if (is_done := desk.perform(noting)) and notes:
        desk.warned.emit(" ".join(notes))
    return is_done
