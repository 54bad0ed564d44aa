"""Qt needs system libraries that a fresh machine may lack. Then only the editor's tests skip."""

import os

import pytest

from hexside.dsl.memo import Memo

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
try:
    import PySide6.QtWidgets  # noqa: F401
except ImportError:
    collect_ignore = ["editor"]
else:
    pytest_plugins = ["pytestqt.plugin"]


_SHARED_MEMO = Memo()


@pytest.fixture
def warm_compiler(monkeypatch):
    """Lets tests that compile one large game again and again reuse the work, as the editor does."""
    monkeypatch.setattr("hexside.dsl.compiler.Memo", lambda: _SHARED_MEMO)
