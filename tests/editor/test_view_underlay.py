"""A scan of a board, fitted to the grid by three hexes."""

import math

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QPushButton, QSlider

from hexside.editor.settings import settings

from support import island

RED = QColor("#ff0000")


def on_scan(label):
    """Where a hex is on a board that was printed squashed, and scanned askew."""
    column, row = int(label[:2]), int(label[2:])
    x, y = 80 * column, 70 * (row + 0.5 * (column % 2 == 0))
    cos, sin = math.cos(0.1), math.sin(0.1)
    return QPointF(60 + x * cos - y * sin, x * sin + y * cos)


@pytest.fixture
def scan(tmp_path, monkeypatch):
    image, path = QImage(800, 600, QImage.Format_RGB32), tmp_path / "board.png"
    image.fill(Qt.white)
    with QPainter(image) as painter:
        painter.setBrush(RED)
        painter.drawEllipse(on_scan("0503"), 9, 9)
    image.save(str(path))
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(path), ""))
    return path


@pytest.fixture
def designer(edit, tmp_path, scan):
    designer = edit(island(tmp_path / "game"))
    designer.command("Choose Underlay…")
    return designer


def page(designer):
    return designer.panel("Tool").findChild(QSlider).parentWidget()


def make_opaque(designer):
    QTest.keyClick(page(designer).findChild(QSlider), Qt.Key_End)


def point_out(designer, label, name=None):
    def answer(dialog):
        QTest.keyClicks(dialog.findChild(QLineEdit), name or label)
        QTest.keyClick(dialog, Qt.Key_Return)

    designer.when_asked(answer)
    designer.click(designer.canvas.tool.underlay.transform().map(on_scan(label)).toTuple())


def fit(designer):
    point_out(designer, "0203", "salonika")
    point_out(designer, "0801")
    point_out(designer, "0706")


def color_at(designer, label):
    return designer.canvas.grab().toImage().pixelColor(designer.position(label))


def test_three_hexes_put_a_fourth_in_its_place_and_change_no_text(designer):
    make_opaque(designer)
    assert color_at(designer, "0503") != RED
    fit(designer)
    assert color_at(designer, "0503") == RED
    assert not designer.document.is_modified


def test_opacity_blends_the_scan_with_the_map(designer):
    slider = page(designer).findChild(QSlider)
    fit(designer)
    QTest.keyClick(slider, Qt.Key_Home)
    ground = color_at(designer, "0503")
    for _ in range(5):
        QTest.keyClick(slider, Qt.Key_PageUp)
    assert color_at(designer, "0503").green() == pytest.approx(ground.green() / 2, abs=3)


@pytest.mark.parametrize(
    ("clicked", "named"), [("0305", "0305"), ("0305", "0705"), ("0705", "0305")]
)
def test_three_in_a_line_are_refused_and_the_first_two_kept(designer, clicked, named):
    make_opaque(designer)
    point_out(designer, "0301")
    point_out(designer, "0303")
    point_out(designer, clicked, named)
    assert designer.refusals == ["These three are in a line. Choose a third hex well off it."]
    point_out(designer, "0806")
    assert color_at(designer, "0503") == RED


def test_the_underlay_is_remembered_for_its_ruleset_until_removed(designer, edit, tmp_path):
    make_opaque(designer)
    fit(designer)
    again, other = edit(tmp_path / "game"), edit(island(tmp_path / "other"))
    QApplication.processEvents()
    assert (color_at(again, "0503") == RED, color_at(other, "0503") == RED) == (True, False)
    again.command("Fit underlay")
    remove = next(b for b in page(again).findChildren(QPushButton) if b.text() == "Remove")
    QTest.mouseClick(remove, Qt.LeftButton)
    assert color_at(again, "0503") == color_at(other, "0503")
    assert not any(key.startswith("underlays") for key in settings().allKeys())


def test_a_missing_picture_is_a_remark_and_keeps_its_fit(designer, edit, tmp_path, scan, qtbot):
    make_opaque(designer)
    fit(designer)
    away = scan.rename(tmp_path / "away.png")
    again = edit(tmp_path / "game")
    status = again.window.statusBar()
    qtbot.waitUntil(lambda: status.currentMessage() == f"The underlay is missing: {scan}")
    away.rename(scan)
    again.command("Choose Underlay…")
    assert color_at(again, "0503") == RED


def test_a_file_that_is_no_picture_is_refused_and_the_old_one_stays(designer, scan):
    make_opaque(designer)
    fit(designer)
    scan.write_text("not a picture")
    designer.command("Choose Underlay…")
    assert designer.refusals[0].startswith("board.png cannot be read as a picture.")
    assert color_at(designer, "0503") == RED
