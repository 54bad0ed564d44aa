"""Nothing outlives its window, since what Python frees later can crash Qt."""

import gc
import subprocess
import sys

from PySide6.QtCore import QEvent, QObject, QProcess
from PySide6.QtWidgets import QApplication
from shiboken6 import Shiboken

from hexside.editor.document import Document
from hexside.editor.window import Window

from support import island

LEFT_OPEN = """
import sys
from pathlib import Path
from PySide6.QtWidgets import QApplication
from hexside.editor.document import Document
from hexside.editor.window import Window

application = QApplication(["hexside", "-platform", "offscreen"])
window = Window(Document(Path(sys.argv[1])))
window.show()
for title in "Select All", "Copy", "Run Examples":
    window.commands[title].trigger()
"""


def living():
    found = (each for each in gc.get_objects() if isinstance(each, QObject))
    return {each for each in found if Shiboken.isValid(each) and Shiboken.createdByPython(each)}


def test_a_closed_window_stops_its_run_and_leaves_no_object_behind(qtbot, tmp_path):
    before = living()
    window = Window(Document(island(tmp_path)))
    window.show()
    for dock in window.docks.values():
        dock.raise_()
        QApplication.processEvents()
    window.commands["Run Examples"].trigger()
    window.close()
    assert {each.state() for each in window.findChildren(QProcess)} == {QProcess.NotRunning}
    window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert living() - before == set()


def test_a_script_can_end_with_a_window_open_a_run_going_and_hexes_copied(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "settings"))
    command = [sys.executable, "-c", LEFT_OPEN, island(tmp_path / "isle")]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0
    assert "Traceback" not in done.stderr
    assert "still running" not in done.stderr
