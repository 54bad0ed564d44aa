"""Dialogs that add and style kinds of terrain, countries and sides. The schema gives the fields."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QInputDialog, QLineEdit, QWidget
from shapely import Polygon

from hexside.dsl.compiler import Compiled
from hexside.dsl.edit.entries.data import KINDS, Revision, body_of, check_new_name, revise
from hexside.dsl.edit.entries.offers import FIRST_COLOR, NO, YES, Offer, offers
from hexside.dsl.edit.entries.renaming import with_uses_renamed
from hexside.dsl.edit.entries.yaml_writing import Body, as_text
from hexside.dsl.edit.splices import Edit
from hexside.dsl.edit.workspace import Workspace
from hexside.dsl.names import comma_separated
from hexside.engine.key import TerrainKind
from hexside.formats.drawing.colors import FAINT_INK
from hexside.formats.drawing.outlines import rings, stripes
from hexside.formats.drawing.painting import paint
from hexside.formats.drawing.plan import SIDE, polar
from hexside.formats.drawing.scene import Area, Group, Lines, Pen, Shape
from hexside.formats.drawing.terrain_symbols import HATCH, arrangement, ink_of

from ..desk import Desk
from .forms import ColorBox, FormDialog, word_box

# Told apart with any kind of colour blindness.
_COUNTER_COLORS = "#56b4e9", "#e69f00", "#009e73", "#cc79a7", "#f0e442", "#0072b2", "#d55e00"


def add_terrain_kind(desk: Desk, parent: QWidget | None) -> str | None:
    return _ask(desk, parent, "terrain", None)


def style_terrain_kind(desk: Desk, parent: QWidget | None, name: str) -> str | None:
    return _ask(desk, parent, "terrain", name)


def choose_and_style(desk: Desk, parent: QWidget | None) -> None:
    """Offers first the terrain of a selected hex."""
    compiled = desk.document.compiled
    if compiled is None or not (names := [*compiled.ruleset.board.terrain_kinds]):
        desk.refused.emit("There is no kind of terrain to style.")
        return
    selected = compiled.ruleset.board.terrain.get(min(desk.selection.hexes, default=""))
    first = names.index(selected) if selected in names else 0
    name, chosen = QInputDialog.getItem(parent, "Style terrain kind", "Kind", names, first, False)
    if chosen:
        style_terrain_kind(desk, parent, name)


def add_country(desk: Desk, parent: QWidget | None) -> str | None:
    return _ask(desk, parent, "countries", None)


def add_side(desk: Desk, parent: QWidget | None) -> str | None:
    return _ask(desk, parent, "sides", None)


def _ask(desk: Desk, parent: QWidget | None, section: str, name: str | None) -> str | None:
    """The entry's name, unless the designer gives up."""
    if (compiled := desk.document.compiled) is None:
        desk.refused.emit("Mend the mistake in the text first.")
        return None
    dialog = EntryDialog(desk, parent, compiled, section, name)
    return dialog.name.text().strip() if dialog.run() else None


class EntryDialog(FormDialog):
    def __init__(
        self, desk: Desk, parent: QWidget | None, compiled: Compiled, section: str, name: str | None
    ) -> None:
        super().__init__(desk, parent, f"{'Style' if name else 'Add'} {KINDS[section]}")
        self._section, self._old_name = section, name
        self._body = body_of(compiled, section, name) if name else _fresh(compiled, section)
        self.name = QLineEdit(name or "")
        self.form.addRow("Name", self.name)
        self.boxes: dict[str, QWidget] = {}
        self._readers: dict[Offer, Callable[[], str]] = {}
        for offer in offers(compiled.ruleset, section):
            self._add(offer, as_text(self._body.get(offer.key)))
        if section == "terrain":
            self.sample = _TerrainSample(self.body)
            self.page.addWidget(self.sample, 0, 1)

    def _add(self, offer: Offer, text: str) -> None:
        box: QWidget
        if offer.is_flag:
            box = check = QCheckBox()
            check.setChecked(text == YES)
            changed, self._readers[offer] = check.toggled, lambda: YES * check.isChecked()
        elif offer.words or offer.key == "side":
            box = combo = word_box(["", *offer.words], text)
            changed, self._readers[offer] = combo.currentTextChanged, combo.currentText
        else:
            box = line = ColorBox(text) if offer.is_color else QLineEdit(text)
            line.setPlaceholderText(line.placeholderText() or offer.about)
            changed, self._readers[offer] = line.textChanged, line.text
        changed.connect(lambda _: self.update())
        box.setToolTip(offer.about)
        self.boxes[offer.key] = box
        self.form.addRow(offer.title.capitalize(), box)

    def body(self) -> Body:
        body = dict(self._body)
        for offer, read in self._readers.items():
            if text := read().strip():
                body[offer.key] = [*comma_separated([text])] if offer.is_list else text
            elif offer.is_flag and offer.key in body:
                body[offer.key] = NO
            else:
                body.pop(offer.key, None)
        return body

    def gesture(self, workspace: Workspace) -> Edit:
        section, old, body = self._section, self._old_name, self.body()
        name = self.name.text().strip()
        if old is None:
            check_new_name(workspace.compiled, section, name)
        revisions = [Revision(section, old or name, body, name)]
        if body.get("default") == YES:
            revisions += _other_defaults(workspace, old)
        edit = revise(workspace, f"{'Style' if old else 'Add'} {name}", revisions)
        return with_uses_renamed(workspace, edit, {old or name: name})


def _other_defaults(workspace: Workspace, chosen: str | None) -> Iterator[Revision]:
    for name in workspace.board.terrain_kinds:
        body = body_of(workspace.compiled, "terrain", name)
        if name != chosen and body.get("default") == YES:
            yield Revision("terrain", name, body | {"default": NO})


def _fresh(compiled: Compiled, section: str) -> Body:
    if section == "terrain":
        return {"color": FIRST_COLOR}
    peers = compiled.ruleset.sides if section == "sides" else compiled.ruleset.countries
    return {"color": _COUNTER_COLORS[len(peers) % len(_COUNTER_COLORS)]}


class _TerrainSample(QWidget):
    """Seven hexes, drawn as the map would."""

    def __init__(self, body: Callable[[], Body]) -> None:
        super().__init__()
        self._body = body
        self.setMinimumSize(round(5.6 * SIDE), round(5.6 * SIDE))

    def paintEvent(self, event: QPaintEvent) -> None:
        body = self._body()
        ground, ink = (QColor(as_text(body.get(key))) for key in ("color", "symbol_color"))
        symbol = as_text(body.get("symbol")) or None
        color = ground.name() if ground.isValid() else FIRST_COLOR
        kind = TerrainKind("", "", color, symbol, ink.name() if ink.isValid() else None)
        centres = [(0.0, 0.0), *(polar(SIDE * 3**0.5, 60 * n + 30) for n in range(6))]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(QPointF(self.rect().center()))
            paint(painter, (Group(tuple(_hex(kind, n)), at) for n, at in enumerate(centres)))


def _hex(kind: TerrainKind, number: int) -> Iterator[Shape]:
    hexagon = Polygon([polar(SIDE, 60 * n) for n in range(6)])
    yield Area(rings(hexagon), kind.color, Pen(FAINT_INK, 0.8))
    yield Group(arrangement(kind, number), (0, 0), 0.8)
    if kind.symbol == HATCH:
        yield Lines(stripes(hexagon, 5, -45), Pen(ink_of(kind), 0.8))
