"""Builds expressions and map statements as Lark reduces each rule; a method has its rule's name."""

from lark import Token, Transformer, v_args

from hexside.engine.geometry import Direction
from hexside.engine.terms import Extent

from ..names import fold
from . import syntax as s

_COMPASS = {"n": "north", "s": "south", "e": "east", "w": "west"}
DIRECTIONS = {
    spelling: direction
    for direction in Direction
    for words in [[_COMPASS[letter] for letter in direction.lower()]]
    for spelling in (direction.lower(), "".join(words), "-".join(words))
}


def bearing_of(text: str, extent: Extent) -> s.Bearing:
    return s.Bearing(extent, text, DIRECTIONS.get(fold(text)))


def extent_of(token: Token) -> Extent:
    return token.start_pos or 0, token.end_pos or 0


def across(*parts: s.Node | None) -> Extent:
    present = [part for part in parts if part]
    return present[0].extent[0], present[-1].extent[1]


def text_of(token: Token | None) -> str | None:
    return None if token is None else str(token).strip()


@v_args(inline=True)
class Builder(Transformer[Token, object]):
    def variant(self, name: s.Name, title: Token | None, assumed: str | None) -> s.Variant:
        return s.Variant(name, text_of(title), assumed)

    def joint(self, variants: tuple[s.Name, ...]) -> s.Joint:
        return s.Joint(variants)

    def statement(self, tree: s.Node, assumed: str | None) -> s.Statement:
        return s.Statement(tree, assumed)

    def lone_assumed(self, reason: str) -> s.Statement:
        return s.Statement(None, reason)

    def assumed(self, reason: Token) -> str:
        return str(reason).strip()

    def relation(self, verb: s.Name, variants: tuple[s.Name, ...]) -> s.Relation:
        return s.Relation(across(verb, *variants), verb.key, variants)

    def preset(self, name: s.Name, title: Token | None, members: tuple[s.Name, ...]) -> s.Preset:
        return s.Preset(across(name, *members), name, text_of(title), members)

    def on_map(
        self,
        change: s.Name | None,
        kind: s.Name,
        name: s.Name | None,
        spellings: tuple[s.Name, ...] | None,
        body: s.Walk | s.Selection | None,
    ) -> s.OnMap:
        how = s.Change(change.key) if change else s.Change.ADD
        return s.OnMap(across(change, kind, name), how, kind, name, spellings or (), body)

    def walk(self, start: s.Item, steps: tuple[s.Bearing, ...], count: s.Numeral | None) -> s.Walk:
        return s.Walk(across(start, *steps), start, steps, count)

    def selection(
        self,
        items: tuple[s.Item, ...],
        excepted: tuple[s.Item, ...] | None,
        count: s.Numeral | None,
    ) -> s.Selection:
        return s.Selection(across(*items, *excepted or ()), items, excepted or (), count)

    def block(self, first: s.Place, last: s.Place) -> s.Block:
        return s.Block(across(first, last), first, last)

    def chain(self, *places: s.Place) -> s.Chain:
        return s.Chain(across(*places), places)

    def side_of(self, bearing: s.Bearing, place: s.Place) -> s.SideOf:
        return s.SideOf(across(bearing, place), bearing, place)

    def within(self, reach: s.Numeral, centre: s.Place) -> s.Within:
        return s.Within(across(reach, centre), reach, centre)

    def relative(self, count: s.Numeral, bearing: s.Bearing, origin: s.Expression) -> s.Relative:
        return s.Relative(across(count, origin), count, bearing, origin)

    def filtered(self, membership: s.Expression, condition: s.Expression) -> s.Filtered:
        return s.Filtered(across(membership, condition), membership, condition)

    def mapped(
        self,
        result: s.Expression,
        variable: s.Name,
        source: s.Expression,
        condition: s.Expression | None,
    ) -> s.Mapped:
        return s.Mapped(across(result, source, condition), result, variable, source, condition)

    def conditional(self, keyword: s.Name, *parts: s.Expression) -> s.Conditional:
        return s.Conditional(across(keyword, *parts), *parts)

    def binary(self, left: s.Expression, operator: s.Name, right: s.Expression) -> s.Operation:
        return s.Operation(across(left, right), operator, (left, right))

    def unary(self, operator: s.Name, operand: s.Expression) -> s.Operation:
        return s.Operation(across(operator, operand), operator, (operand,))

    def field(self, owner: s.Expression, name: s.Name) -> s.Field:
        return s.Field(across(owner, name), owner, name)

    def percentage(self, amount: s.Numeral, sign: s.Name) -> s.Percentage:
        return s.Percentage(across(amount, sign), amount)

    def date(self, period: s.Name, year: s.Numeral) -> s.Date:
        return s.Date(across(period, year), period, year)

    def call(self, name: s.Name, arguments: tuple[s.Expression, ...] | None, end: s.Name) -> s.Call:
        return s.Call(across(name, end), name, arguments or ())

    def index(self, table: s.Name, keys: tuple[s.Expression, ...], end: s.Name) -> s.Index:
        return s.Index(across(table, end), table, keys)

    def listing(
        self, start: s.Name, members: tuple[s.Expression, ...] | None, end: s.Name
    ) -> s.Listing:
        return s.Listing(across(start, end), members or ())

    def literal(self, token: Token) -> s.Literal:
        return s.Literal(extent_of(token), {"true": True, "false": False}.get(token.lower()))

    def dice(self, token: Token) -> s.Throw:
        return s.Throw(extent_of(token), token.lower())

    def name(self, token: Token) -> s.Name:
        return s.Name(extent_of(token), token.strip(), fold(str(token)), token.type == "STRING")

    def numeral(self, token: Token) -> s.Numeral:
        return s.Numeral(extent_of(token), str(token))

    def bearing(self, token: Token) -> s.Bearing:
        return bearing_of(str(token), extent_of(token))

    def sign(self, *tokens: Token) -> s.Name:
        text = " ".join(tokens).lower()
        return s.Name((extent_of(tokens[0])[0], extent_of(tokens[-1])[1]), text, text)

    def several(self, *parts: object) -> tuple[object, ...]:
        return parts

    word, count, step = name, numeral, bearing
    names = words = items = steps = arguments = several
    relation_word = change = compare = add = multiply = minus = percent = sign
    if_word = or_word = and_word = not_word = close = open_square = close_square = sign
