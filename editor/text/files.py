"""The files that the source pane can show, and a new one."""

from pathlib import PurePosixPath
from typing import NamedTuple

from hexside.dsl.edit.splices import Edit, EditError, Splice
from hexside.dsl.read import folders
from hexside.dsl.source import Source

from ..document import Document


class Listed(NamedTuple):
    path: str
    name: str
    """If it is the ruleset's own, its key in the document's texts."""
    fixed_text: str | None = None
    """For a file of the extended game or the library, which cannot be changed."""

    @property
    def is_own(self) -> bool:
        return self.fixed_text is None

    @property
    def is_rules(self) -> bool:
        return self.path.lower().endswith(".rules")

    def text(self, document: Document) -> str:
        return document.texts.get(self.name, "") if self.fixed_text is None else self.fixed_text


def listed_files(document: Document) -> list[Listed]:
    """The ruleset's own, rules first; then those that it builds on, the nearest game first."""
    names = sorted(document.texts, key=lambda name: (not name.endswith(".rules"), name))
    own = [Listed(str(document.folder / name), name) for name in names]
    sources = document.project.sources if document.project else None
    beneath = [file for file in sources.files if file.layer != sources.top] if sources else []
    beneath.sort(key=lambda file: (-file.layer, file.name))
    return own + [Listed(file.path, file.name, file.text) for file in beneath]


def file_of(document: Document, source: Source) -> Listed | None:
    """None for a folder, or a file that could not be read."""
    unlisted = Listed(source.path, source.shown_briefly, source.text) if source.text else None
    return next((each for each in listed_files(document) if each.path == source.path), unlisted)


def new_file(document: Document, typed: str) -> Edit:
    """An empty file, of rules unless its name says otherwise. Raises EditError."""
    path = PurePosixPath(typed.strip().replace("\\", "/"))
    name = str(path) if path.suffix.lower() in folders.SUFFIXES else f"{path}.rules"
    is_odd = not name.isprintable() or any(sign in name for sign in ':*?"<>|')
    is_hidden = any(part.startswith((".", "~$")) for part in path.parts)
    if not path.name or path.is_absolute() or is_odd or is_hidden or len(name.encode()) > 200:
        raise EditError("Give a plain name inside the ruleset's folder, such as weather.rules.")
    if path.name.lower() == folders.MANIFEST or path.suffix.lower() == ".yml":
        raise EditError("A data file's name ends in .yaml, and is not ruleset.yaml.")
    for other in (PurePosixPath(each.lower()) for each in document.texts):
        if PurePosixPath(name.lower()).is_relative_to(other):
            raise EditError(f"There is already a file called {other}.")
    # A file that the editor does not hold may be another ruleset's, or lie behind a link.
    folder, place = document.folder.resolve(), (document.folder / name).resolve()
    inner = (each for each in place.parents if each != folder and each.is_relative_to(folder))
    is_foreign = any((each / folders.MANIFEST).exists() for each in inner)
    is_taken = place.exists() and name not in document.disk.texts
    if is_foreign or is_taken or not place.is_relative_to(folder):
        raise EditError(f"{name} is taken by something that is no part of this ruleset.")
    return Edit("New file", (Splice(name, 0, 0, ""),))
