"""Opens a ruleset with the variants and the scenario that it was left with."""

import json
from contextlib import suppress

from hexside.dsl.edit.starting import FIRST_VARIANT

from .document import Document
from .settings import key_for, settings


def note_choices(document: Document) -> None:
    choices = json.dumps([document.active, document.scenario_name, *document.adopted])
    key, stored = key_for("choices", document.folder), settings()
    if stored.value(key) != choices:
        stored.setValue(key, choices)


def resume(document: Document) -> None:
    """Without this, all that was drawn in a variant would seem to be gone."""
    first, project = document.variant(FIRST_VARIANT), document.project
    if first and project and first.id.layer == project.sources.top:
        document.active = FIRST_VARIANT
    with suppress(ValueError, TypeError):
        stored = settings().value(key_for("choices", document.folder), "")
        active, scenario, *adopted = (str(each or "") for each in json.loads(str(stored)))
        document.active, document.scenario_name = active or None, scenario or None
        document.adopted = tuple(adopted)
