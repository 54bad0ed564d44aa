"""What the designer does to variants: adopts, drops, edits in, makes, renames and removes them."""

from functools import partial

from PySide6.QtCore import QObject

from hexside.dsl.edit import variants
from hexside.dsl.edit.splices import Edit
from hexside.dsl.edit.workspace import Workspace
from hexside.dsl.queries.adoption import Adoption, family

from ..desk import Desk
from ..document import Document


def adoption_of(document: Document) -> Adoption | None:
    """None while not even the manifest can be read."""
    names = [*document.adopted, document.active or ""]
    return Adoption(document.project.catalog, names) if document.project else None


class Choices(QObject):
    def __init__(self, desk: Desk, parent: QObject) -> None:
        super().__init__(parent)
        self._desk, self._document = desk, desk.document
        self._known = self._names()
        desk.recompiled.connect(self._follow_renaming)

    def tick(self, name: str, is_ticked: bool) -> None:
        document, adoption = self._document, adoption_of(self._document)
        if adoption is None or (ticked := adoption.named(name)) is None:
            return
        if is_ticked:
            self._desk.choose_variants([*document.adopted, name], document.active)
            return
        # The active variant is in force with all its parts, so it goes with any of them.
        active = document.variant(document.active)
        is_lost = active and not set(family(active)).isdisjoint(family(ticked))
        self._desk.choose_variants(adoption.without(ticked), None if is_lost else document.active)
        self._tell_of_dropping(name, bool(is_lost))

    def _tell_of_dropping(self, name: str, active_is_lost: bool) -> None:
        after = adoption_of(self._document)
        dropped = after.named(name) if after else None
        if after and dropped and (reason := after.reason(dropped)):
            self._desk.said.emit(f"{name} stays in force: {reason}.")
        elif active_is_lost:
            self._desk.said.emit("Edits now go to the base game.")

    def edit_in(self, name: str | None) -> None:
        """The variant that was active stays adopted, so nothing vanishes from the map."""
        names = dict.fromkeys([*self._document.adopted, self._document.active])
        self._desk.choose_variants(filter(None, names), name)

    def add(self) -> str | None:
        name = ""

        def gesture(workspace: Workspace) -> Edit:
            nonlocal name
            return variants.add_variant(workspace, name := variants.unused_name(workspace))

        if not self._desk.perform(gesture):
            return None
        self.edit_in(name)
        return name

    def rename(self, name: str, new: str) -> bool:
        return self._desk.perform(partial(variants.rename_variant, name=name, new=new))

    def retitle(self, name: str, title: str) -> None:
        self._desk.perform(partial(variants.retitle_variant, name=name, title=title))

    def remove(self, name: str) -> None:
        if self._desk.perform(partial(variants.remove_variant, name=name)):
            self._desk.said.emit(
                f"Removed {name} and all that was written for it. Undo restores it."
            )

    def _names(self) -> set[str]:
        project = self._document.project
        return {each.id.name for each in project.catalog.visible()} if project else set()

    def _follow_renaming(self) -> None:
        """A variant stays ticked and active when it is renamed, here or in the text."""
        before, self._known = self._known, self._names()
        gone, come = before - self._known, self._known - before
        if len(gone) == len(come) == 1:
            now, document = dict(zip(gone, come, strict=True)), self._document
            adopted = [now.get(name, name) for name in document.adopted]
            self._desk.choose_variants(adopted, now.get(document.active or "", document.active))
