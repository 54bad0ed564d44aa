"""The settings of the tool in hand, under a line on how to use it."""

from PySide6.QtWidgets import QLabel, QStackedWidget, QVBoxLayout, QWidget

from ..tools.tool import Tool


class ToolOptions(QStackedWidget):
    def __init__(self, tools: list[Tool]) -> None:
        super().__init__()
        self._pages = {tool: self.addWidget(_page(tool)) for tool in tools}

    def show_tool(self, tool: Tool) -> None:
        self.setCurrentIndex(self._pages[tool])


def _page(tool: Tool) -> QWidget:
    page = QWidget()
    column = QVBoxLayout(page)
    column.addWidget(QLabel(f"<b>{tool.title}.</b> {tool.hint}", wordWrap=True))
    if options := tool.options():
        column.addWidget(options, 1)
    else:
        column.addStretch()
    return page
