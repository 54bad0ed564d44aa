"""A field for a date of the game's calendar, which steps by turns."""

from PySide6.QtGui import QValidator
from PySide6.QtWidgets import QSpinBox

from hexside.dsl.names import fold
from hexside.engine.dates import Calendar

_LATEST = 2**31 - 1


class DateBox(QSpinBox):
    def __init__(self) -> None:
        super().__init__(maximum=_LATEST)
        self.setKeyboardTracking(False)
        self._calendar = Calendar()

    def show_date(self, calendar: Calendar, date: int, earliest: int = 0) -> None:
        """Without a signal. At `earliest` it shows its special text, if it has one."""
        self._calendar = calendar
        self.blockSignals(True)
        self.setMinimum(min(earliest, _LATEST))
        self.setValue(min(date, _LATEST))
        self.blockSignals(False)

    def textFromValue(self, value: int) -> str:  # noqa: N802
        return self._calendar.show(value)

    def valueFromText(self, text: str) -> int:  # noqa: N802
        return self.value() if (date := self._read(text)) is None else date

    def validate(self, text: str, cursor: int) -> tuple[QValidator.State, str, int]:
        is_date = self._read(text) is not None
        return (
            QValidator.State.Acceptable if is_date else QValidator.State.Intermediate,
            text,
            cursor,
        )

    def _read(self, text: str) -> int | None:
        if self.specialValueText() and fold(text) in ("", fold(self.specialValueText())):
            return self.minimum()
        period, _, year = " ".join(fold(text).split()).rpartition(" ")
        periods = [fold(each) for each in self._calendar.periods]
        if not year.isdecimal() or len(year) > 9 or period not in (periods or ("", "turn")):
            return None
        date = self._calendar.date(periods.index(period), int(year)) if periods else int(year)
        return date if self.minimum() + bool(self.specialValueText()) <= date <= _LATEST else None
