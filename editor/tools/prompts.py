"""Asks on the map itself: for a name, or for one of a few things to do."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit, QMenu

from hexside.dsl.edit.splices import Edit
from hexside.dsl.edit.workspace import Workspace
from hexside.formats.drawing.scene import Point

from ..view.canvas import Canvas

Naming = Callable[[Workspace, str], Edit]


class NameField(QLineEdit):
    """Enter or a click elsewhere makes the gesture. If that is refused, the name can be mended."""

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self._canvas = canvas
        self._naming: Naming | None = None
        self._point: Point = (0, 0)
        self.setAccessibleName("Name")
        self.hide()
        canvas.view_changed.connect(self._place)

    def ask(self, point: Point, naming: Naming, name: str = "", hint: str = "Name") -> None:
        self._point, self._naming = point, naming
        self.setPlaceholderText(hint)
        self.setText(name)
        self.selectAll()
        self.resize(
            max(160, self.fontMetrics().horizontalAdvance(hint) + 20), self.sizeHint().height()
        )
        self._place()
        self.show()
        self.setFocus()

    def dismiss(self) -> None:
        self._naming = None
        if self.hasFocus():
            self._canvas.setFocus()
        self.hide()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._commit()
        elif event.key() == Qt.Key.Key_Escape:
            self.dismiss()
            self._canvas.update()
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() in (Qt.FocusReason.MouseFocusReason, Qt.FocusReason.TabFocusReason):
            self._commit()

    def _commit(self) -> None:
        naming, name = self._naming, " ".join(self.text().split())
        if naming and self._canvas.desk.perform(lambda workspace: naming(workspace, name)):
            self.dismiss()

    def _place(self) -> None:
        at = self._canvas.position_of(self._point) + QPoint(-self.width() // 2, 14)
        room = self._canvas.size() - self.size()
        self.move(max(0, min(at.x(), room.width())), max(0, min(at.y(), room.height())))


def offer(canvas: Canvas, point: Point, actions: Mapping[str, Callable[[], object]]) -> None:
    """A menu at a point of the map, unless there is nothing to do there."""
    if not actions:
        return
    menu = QMenu(canvas)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    for title, run in actions.items():
        menu.addAction(title.replace("&", "&&")).triggered.connect(lambda _=False, run=run: run())
    menu.popup(canvas.mapToGlobal(canvas.position_of(point)))
