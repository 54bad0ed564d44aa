"""Game dates. A date is a whole number of turns, so that dates compare and subtract."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Calendar:
    """The turns of a year by name. With none, turns are simply numbered."""

    periods: tuple[str, ...] = ()

    def date(self, period: int, year: int) -> int:
        return year * len(self.periods) + period

    def year(self, date: int) -> int:
        return date // len(self.periods)

    def period(self, date: int) -> str:
        return self.periods[date % len(self.periods)]

    def show(self, date: int) -> str:
        return f"{self.period(date)} {self.year(date)}" if self.periods else f"turn {date}"
