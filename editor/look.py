"""The light and dark themes, and icons that suit either."""

from functools import cache
from pathlib import Path

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QAction, QColor, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QAbstractButton, QApplication

THEMES = ("System", "Light", "Dark")
_ICONS = Path(__file__).with_name("icons")
_SIZES = 16, 22, 32, 44, 66, 104
_NAMES: dict[int, str] = {}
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
    # The style outlines a check box in a darker shade of the window, which would not show.
    boxed = QPalette(palette)
    boxed.setColor(_Role.Window, palette.color(_Role.Text if dark else _Role.Window))
    for kind in ("QCheckBox", "QRadioButton", "QListWidget", "QTreeWidget"):
        QApplication.setPalette(boxed, kind)  # type: ignore[arg-type]  # The stubs say bytes.
    _ink_again()


def is_dark() -> bool:
    return QApplication.palette().color(_Role.Window).lightness() < 128


def icon(name: str) -> QIcon:
    """`icons/NAME.svg`, whose `currentColor` is the theme's ink."""
    return _inked(name, QApplication.palette().color(_Role.WindowText).name())


@cache
def _inked(name: str, ink: str) -> QIcon:
    # An icon engine would follow the theme by itself, but PySide frees one that is still in use.
    text, made = (_ICONS / f"{name}.svg").read_text("utf-8"), QIcon()
    for mode, color in ((QIcon.Mode.Normal, ink), (QIcon.Mode.Selected, "#ffffff")):
        renderer = QSvgRenderer(QByteArray(text.replace("currentColor", color).encode()))
        for size in _SIZES:
            pixmap = QPixmap(size, size)
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                renderer.render(painter)
            made.addPixmap(pixmap, mode)
    _NAMES[made.cacheKey()] = name
    return made


def _ink_again() -> None:
    for widget in QApplication.allWidgets():
        buttons = [widget] if isinstance(widget, QAbstractButton) else []
        holders: list[QAction | QAbstractButton] = [*widget.actions(), *buttons]
        for holder in holders:
            if name := _NAMES.get(holder.icon().cacheKey()):
                holder.setIcon(icon(name))
