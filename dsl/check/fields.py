"""What can follow a dot, for each type of value."""

from hexside.engine.primitives import SPELLINGS
from hexside.engine.terms import Apply, Constant, Extent, Term
from hexside.engine.values import Basic, Choice, Record, Type

from .context import Setting
from .typed import Typed


def fields_of(owner: Typed, setting: Setting, extent: Extent) -> dict[str, Typed]:
    def applied(primitive: str, gives: Type, *more: Term, to: Term = owner.term) -> Typed:
        return Typed(Apply(primitive, (to, *more), extent), gives)

    fields = {
        text.removeprefix("."): applied(spelling.primitive, spelling.gives)
        for text, spellings in SPELLINGS.items()
        for spelling in spellings
        if text.startswith(".") and spelling.parameters == (owner.type,)
    }
    match owner.type:
        case Record(members):
            for index, (name, kind) in enumerate(members):
                fields[name] = applied("member", kind, Constant(index))
        case Basic.UNIT | Basic.UNIT_TYPE:
            unit_type = fields["type"].term if owner.type is Basic.UNIT else owner.term
            for name, kind in setting.unit_fields.items():
                fields[name] = applied("unit_field", kind, Constant(name), to=unit_type)
        case Basic.DATE if periods := setting.almanac.calendar.periods:
            fields["year"] = applied("year", Basic.NUMBER)
            fields["period"] = applied("period", Choice(periods))
    return fields
