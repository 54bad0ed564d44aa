"""Qt needs system libraries that a fresh machine may lack. Then only the editor's tests skip."""

import os

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
try:
    import PySide6.QtWidgets  # noqa: F401
except ImportError:
    collect_ignore = ["editor"]
else:
    pytest_plugins = ["pytestqt.plugin"]
