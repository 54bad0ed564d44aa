"""What one declaration of a YAML entry must say, so that with the others it gives a result."""

from collections.abc import Iterator, Sequence

from ...diagnostics import Report
from ...link.named import Linked
from ...link.overlay import overlay
from ...link.scope import Scoped
from ...read.nodes import Mapping
from .yaml_writing import Body, Data, as_body, as_list, key_in, plain_body

Layer = Scoped[Mapping]
Keys = tuple[str, ...]


class TakesAwayError(Exception):
    """`extend` can change and add, but not take away."""


def merged(layers: Sequence[Layer]) -> Body:
    if not layers:
        return {}
    if layers[0].kind != "pool":
        return plain_body(overlay(Report(), Linked(layers[0], tuple(layers[1:]))).body)
    total: Body = {}
    for layer in layers:
        for date, counts in plain_body(layer.body).items():
            if date == "assumed":
                total.setdefault(date, counts)
                continue
            tally = as_body(total.setdefault(key_in(total, date), {}))
            for name, count in as_body(counts).items():
                tally[key_in(tally, name)] = str(_count(_at(tally, name)) + _count(count))
    return total


def share(kind: str, own: Body, others: Body, now: Body, wanted: Body) -> Body:
    """The new body for `own`, which with `others` makes `now`."""
    return as_body(_share((kind,), own, others, now, wanted))


def disputes(layer: Layer, now: Body, wanted: Body) -> bool:
    """Whether it has a say in anything that is to change."""
    for path in _changes(now, wanted):
        said: Data | None = plain_body(layer.body)
        for key in path:
            said = _at(said, key)
        if said is not None and layer.kind != "pool" and path[0] != "setup":
            return True
    return False


def _share(
    path: Keys, own: "Data | None", others: "Data | None", now: "Data | None", wanted: "Data | None"
) -> "Data | None":
    if now == wanted:
        return own
    is_pool = path[0] == "pool" and path[1:2] != ("assumed",)
    if is_pool and len(path) == 3:
        return str(more) if (more := _count(wanted) - _count(others)) else None
    if others is None and not is_pool:
        return wanted
    if path[:2] == ("scenario", "setup") and len(path) == 3:
        if as_list(wanted)[: len(as_list(others))] != others:
            raise TakesAwayError
        return as_list(wanted)[len(as_list(others)) :] or None
    if is_pool or (isinstance(wanted, dict) and isinstance(others, dict)):
        body: Body = {}
        for key in {**as_body(wanted), **as_body(now)}:
            below = (_at(each, key) for each in (own, others, now, wanted))
            if (value := _share((*path, key), *below)) is not None:
                body[key_in(as_body(own), key)] = value
        return body if body or (others is None and wanted is not None) else None
    if wanted is None or path[1:] == ("assumed",):
        raise TakesAwayError
    return None if wanted == others else wanted


def _changes(now: "Data | None", wanted: "Data | None") -> Iterator[Keys]:
    if isinstance(now, dict) and isinstance(wanted, dict):
        for key in now | wanted:
            yield from ((key, *rest) for rest in _changes(now.get(key), wanted.get(key)))
    elif now != wanted:
        yield ()


def _at(data: "Data | None", key: str) -> "Data | None":
    return data.get(key_in(data, key)) if isinstance(data, dict) else None


def _count(data: "Data | None") -> int:
    return int(data) if isinstance(data, str) else 0
