"""The light and dark themes, and icons that suit either."""

from functools import cache
from pathlib import Path

from PySide6.QtCore import QByteArray, QRect, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QIconEngine, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

THEMES = ("System", "Light", "Dark")
_ICONS = Path(__file__).with_name("icons")
_Role = QPalette.ColorRole
_COLORS = {
    _Role.Window: ("#f1f0ed", "#2c2f33"),
    _Role.WindowText: ("#22252a", "#e3e5e8"),
    _Role.Base: ("#ffffff", "#202226"),
    _Role.AlternateBase: ("#f6f5f2", "#282b2f"),
    _Role.Text: ("#22252a", "#e3e5e8"),
    _Role.PlaceholderText: ("#6f747b", "#979ca4"),
    _Role.Button: ("#f1f0ed", "#383c41"),
    _Role.ButtonText: ("#22252a", "#e3e5e8"),
    _Role.Highlight: ("#2f6db3", "#3d7cc4"),
    _Role.HighlightedText: ("#ffffff", "#ffffff"),
    _Role.Link: ("#1f5fa8", "#85b8f0"),
    _Role.ToolTipBase: ("#fffdf2", "#383c41"),
    _Role.ToolTipText: ("#22252a", "#e3e5e8"),
}


def use_theme(theme: str) -> None:
    """Widgets that keep colours of their own follow it on `QEvent.Type.PaletteChange`."""
    system_is_dark = QApplication.styleHints().colorScheme() is Qt.ColorScheme.Dark
    dark = theme == "Dark" or (theme == "System" and system_is_dark)
    palette = QPalette(QColor(_COLORS[_Role.Button][dark]), QColor(_COLORS[_Role.Window][dark]))
    for role, pair in _COLORS.items():
        palette.setColor(role, QColor(pair[dark]))
    for role in (_Role.WindowText, _Role.Text, _Role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, role, QColor("#8b9097"))
    QApplication.setPalette(palette)


def is_dark() -> bool:
    return QApplication.palette().color(_Role.Window).lightness() < 128


def icon(name: str) -> QIcon:
    """`icons/NAME.svg`, whose `currentColor` is the theme's ink."""
    return QIcon(_Inked(name))


@cache
def _renderer(name: str, ink: str) -> QSvgRenderer:
    text = (_ICONS / f"{name}.svg").read_text("utf-8").replace("currentColor", ink)
    return QSvgRenderer(QByteArray(text.encode()))


class _Inked(QIconEngine):
    """Drawn afresh at each size, so it is sharp on any screen and follows the theme."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._name = name

    def clone(self) -> QIconEngine:
        return _Inked(self._name)

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        groups = QPalette.ColorGroup
        group = groups.Disabled if mode is QIcon.Mode.Disabled else groups.Active
        role = _Role.HighlightedText if mode is QIcon.Mode.Selected else _Role.WindowText
        _renderer(self._name, QApplication.palette().color(group, role).name()).render(
            painter, rect
        )

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        pixmap = QPixmap(size)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            self.paint(painter, pixmap.rect(), mode, state)
        return pixmap
