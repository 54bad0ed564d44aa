"""The ruleset's own YAML documents as plain data to change, and the splices that follow."""

import re
from dataclasses import dataclass
from functools import cached_property

from ...diagnostics import Report
from ...link.scope import Scope
from ...names import fold
from ...parse.syntax import Change
from ...read import folders
from ...read.nodes import Mapping
from ...read.validate import conformed
from ...read.yaml_text import read_documents
from ...source import Source
from ..splices import EditError, Splice, difference, spliced
from ..workspace import Workspace
from .layers import Layer
from .yaml_revising import revised
from .yaml_writing import Body, Data, as_body, as_list, block, plain_body, step_of


@dataclass
class Document:
    node: Mapping | None
    """None if it is yet to be written."""
    data: Body

    def holder(self, change: Change) -> Body:
        """Where the sections of that kind of change stand."""
        return (
            self.data if change is Change.ADD else as_body(self.data.setdefault(change.value, {}))
        )

    def put(self, change: Change, section: str, name: str, body: Body) -> None:
        holder = self.holder(change)
        if change is Change.REMOVE:
            holder[section] = [*as_list(holder.get(section)), name]
        elif name:
            as_body(holder.setdefault(section, {}))[name] = body
        else:
            holder[section] = body

    def rename(self, change: Change, section: str, old: str, new: str) -> None:
        holder = self.holder(change)
        holder[section] = {new if k == old else k: v for k, v in as_body(holder[section]).items()}

    def drop(self, change: Change, section: str, name: str) -> None:
        """With any heading that is left empty."""
        holder = self.holder(change)
        entries = holder[section]
        if isinstance(entries, list):
            entries.remove(name)
        elif name:
            del as_body(entries)[name]
        if not (entries and name):
            del holder[section]
        if not holder and change is not Change.ADD:
            del self.data[change.value]


class Documents:
    """A file is read only when it is wanted."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._files: dict[str, list[Document]] = {}

    def holding(self, layer: Layer) -> Document:
        file = self._workspace.file_of(layer.span)
        assert file
        before = [d for d in self._in(file) if d.node and d.node.span.start <= layer.span.start]
        return before[-1]

    def home(self, scope: Scope, change: Change, section: str, kind: str) -> Document:
        """For a new entry: beside others of its kind, or else with others of its variant."""
        fellows = [each for each in self._own_entries if each.scope == scope]
        alike = [each for each in fellows if (each.kind, each.change) == (kind, change)]
        if near := alike or (fellows if scope.needs else []):
            return self.holding(near[-1])
        variant = self._workspace.variant
        stem = variant.id.name if variant else "-".join(scope.names) or section
        documents = self._in(self._file_named(stem))
        for each in documents:
            variants = {fold(str(name)) for name in as_list(each.data.get("variant"))}
            if variants == set(map(fold, scope.names)):
                return each
        names: Data = scope.names[0] if len(scope.names) == 1 else [*scope.names]
        documents.append(Document(None, {"variant": names} if names else {}))
        return documents[-1]

    def splices(self) -> tuple[Splice, ...]:
        found = []
        for file, documents in self._files.items():
            old = self._workspace.texts.get(file, "")
            changed = ((d.node, d.data) for d in documents if d.node)
            text = spliced(old, [Splice(file, *revised(node, data)) for node, data in changed])
            for fresh in (each.data for each in documents if each.node is None):
                text += "\n" * (text[-1:] not in ("", "\n"))
                text += "---\n" * bool(re.search(r"(?m)^\s*[^\s#]", text))
                text += block(fresh, "", step_of(old)) + "\n"
            found += [difference(file, old, text)] if text != old else []
        return tuple(found)

    @cached_property
    def _own_entries(self) -> list[Layer]:
        entries = self._workspace.compiled.program.entries
        return [each for each in entries if each.scope.layer == self._workspace.scope.layer]

    def _file_named(self, stem: str) -> str:
        words = re.findall(r"[^\W_]+", fold(stem)[:60]) or ["data"]
        name = f"{'-'.join(words)}.yaml"
        name = "data.yaml" if name == folders.MANIFEST else name
        return next((file for file in self._workspace.texts if file.lower() == name), name)

    def _in(self, file: str) -> list[Document]:
        if file not in self._files:
            workspace, report = self._workspace, Report()
            with report.recovering():
                documents = read_documents(report, Source(file, workspace.texts.get(file, "")))
            own = (d for d in workspace.project.problems() if workspace.file_of(d.span) == file)
            # What cannot be read would be written over.
            if any(each.is_error for each in (*report.diagnostics(), *own)):
                raise EditError(f"{file} has a mistake. Mend that in the text first.")
            nodes = (conformed(each, "data") for each in documents)
            written = (node for node in nodes if isinstance(node, Mapping) and node.entries)
            self._files[file] = [Document(node, plain_body(node)) for node in written]
        return self._files[file]
