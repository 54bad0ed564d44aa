"""Starts and stops the process that runs examples."""

import pickle
import sys

from PySide6.QtCore import QObject, QProcess, Signal

from . import examining

# With -P, no Python file in the working folder, which may be a stranger's ruleset, is imported.
_ARGUMENTS = ["-P", "-c", f"from {examining.__name__} import serve; serve()"]


class Examiner(QObject):
    found = Signal(object)
    """`Findings`."""
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._process = QProcess(self)
        self._process.finished.connect(self._finished)
        self._process.errorOccurred.connect(self._troubled)
        self.is_running = False

    def start(self, request: examining.Request) -> None:
        self.stop()
        self.is_running = True
        self._process.start(sys.executable, _ARGUMENTS)
        if self.is_running:
            self._process.write(pickle.dumps(request))
            self._process.closeWriteChannel()

    def stop(self) -> None:
        if self.is_running:
            self.is_running = False
            self._process.kill()
            self._process.waitForFinished()

    def _finished(self, code: int, status: QProcess.ExitStatus) -> None:
        if not self.is_running:
            return
        self.is_running = False
        if status is QProcess.ExitStatus.NormalExit and code == 0:
            self.found.emit(pickle.loads(self._process.readAllStandardOutput().data()))
        else:
            said = bytes(self._process.readAllStandardError().data()).decode(errors="replace")
            last = said.strip().rpartition("\n")[2]
            self.failed.emit(f"The run broke off. {last}".strip())

    def _troubled(self, error: QProcess.ProcessError) -> None:
        if error is QProcess.ProcessError.FailedToStart:
            self.is_running = False
            self.failed.emit(f"The run could not start: {self._process.errorString()}")
