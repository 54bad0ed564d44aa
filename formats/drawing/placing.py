"""Chooses among the ways to set a name, given what is already on the page."""

import math
from collections.abc import Iterable, Iterator, Sequence

from .crowd import Box, Crowd, footprint
from .lettering import CAP_HEIGHT, centred
from .plan import polar
from .scene import Point, Style, Text

Option = tuple[float, Text]
"""A way to set a name, and what it would cost on an empty page."""


def settle(
    options: Iterable[Option], crowd: Crowd, limit: float = math.inf, shun: Sequence[Box] = ()
) -> Iterator[Text]:
    """Takes the option that costs least, if any is under the limit. The cheapest come first.

    `shun` is what this name had better stay off, though others may cover it.
    """
    best = None
    for cost, text in options:
        if cost >= limit:
            break
        boxes = footprint(text)
        trespass = sum(box.overlap(other) for box in boxes for other in shun)
        if (total := cost + trespass + crowd.harm(boxes)) < limit:
            best, limit = text, total
    if best and best.text:
        crowd.add(footprint(best))
        yield best


def astride(name: str, middle: Point, style: Style, angle: float = 0.0) -> Text:
    """Text whose capitals are centred on a point."""
    return centred(name, polar(style.size * CAP_HEIGHT / 2, angle + 90, middle), style, angle)
