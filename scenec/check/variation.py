"""Taking one sample of a scene that has choices, ranges or optional objects."""

from __future__ import annotations

from typing import Any, TypeVar, cast

from scenec.base.chance import chance
from scenec.base.records import replace
from scenec.ir import (
    DISTRACTOR,
    PINS,
    Attribute,
    Between,
    Choice,
    Object,
    Option,
    Place,
    Ref,
    Relation,
    Scene,
    Spread,
    Statement,
    refs_of,
)
from scenec.knowledge import lexicon

Value = TypeVar("Value")

_CHANCE_OF_ABSENCE = 0.5  # of an optional object


def varies(scene: Scene) -> bool:
    return any(_varies(statement) for statement in scene.statements)


def sample(scene: Scene) -> Scene:
    """The scene with one option of each choice.

    Each is drawn from the seed and its own place in the scene, so that an edit elsewhere leaves it alone.
    """
    if not varies(scene):
        return scene
    draw = _Draw(scene.value("seed", 0))
    statements = [draw.statement(statement) for statement in scene.statements]
    objects = [s for s in statements if isinstance(s, Object)]
    absent = {
        thing.id
        for thing in objects
        if not thing.count or (thing.optional and chance(draw.seed, thing.id) < _CHANCE_OF_ABSENCE)
    }
    labelled = {thing.id for thing in objects if thing.role != DISTRACTOR}
    empty = next((s for s in statements if isinstance(s, Option) and s.key == "empty"), None)
    if empty and 100 * chance(draw.seed, "empty") < cast(float, empty.value):
        absent |= labelled
    elif labelled and labelled <= absent and (empty or not scene.places):  # there must be something to draw
        absent.remove(min(labelled, key=lambda name: chance(draw.seed, name, "stays")))
    kept = (
        replace(s, optional=False, count=s.count or 1) if isinstance(s, Object) else s
        for s in statements
        if absent.isdisjoint(_objects_named(s)) and not (s is empty and not labelled <= absent)
    )
    # A sample is drawn again to the same scene: it says `empty` only if it is, and then for certain.
    return replace(scene, statements=tuple(replace(s, value=100.0) if s is empty else s for s in kept))


def _objects_named(statement: Statement) -> set[str]:
    return {statement.id} if isinstance(statement, Object) else {ref.id for ref in refs_of(statement)}


def _varies(value: Any) -> bool:
    if isinstance(value, Option) and value.key == "empty":
        return True
    if isinstance(value, Choice | Between | Spread) or (isinstance(value, Object) and value.optional):
        return True
    if isinstance(value, Statement | Ref | Attribute):
        value = tuple(vars(value).values())
    return isinstance(value, tuple) and any(map(_varies, value))


class _Draw:
    def __init__(self, seed: int) -> None:
        self.seed = seed

    def one(self, value: Value, *where: object) -> Value:
        """One option of a choice or range; any other value as it is. `where` tells equal choices apart."""
        if isinstance(value, Spread):
            return cast(Value, round(value + (value.high - value) * chance(self.seed, repr(value), *where), 2))
        if isinstance(value, Choice | Between):
            options: Any = value.options if isinstance(value, Choice) else range(value.low, value.high + 1)
            number = len(value.options) if isinstance(value, Choice) else value.high + 1 - value.low
            picked: Value = options[int(chance(self.seed, str(value), *where) * number)]
            return picked
        return value

    def statement(self, statement: Statement) -> Statement:
        match statement:
            case Option():
                return replace(statement, value=self.one(statement.value, statement.key))
            case Relation(subject, name, other, second):
                refs = self._ref(subject), self._ref(other), second and self._ref(second)
                return replace(
                    statement,
                    subject=refs[0],
                    name=self.one(name, subject.id, other.id),
                    object=refs[1],
                    second=refs[2],
                )
            case Place():
                name = self.one(statement.id)  # as in a relation that repeats the choice
                noun = name if statement.noun == statement.id else self.one(statement.noun, statement.id)
                return replace(statement, id=name, noun=noun, attributes=self._looks(statement))
            case Object():
                pins: dict[str, Any] = {key: self.one(getattr(statement, key), statement.id, key) for key in PINS}
                pins["place"] = tuple(sorted({self.one(place, statement.id) for place in statement.place}))
                return replace(
                    statement, noun=self.one(statement.noun, statement.id), attributes=self._looks(statement), **pins
                )
        return statement

    def _ref(self, ref: Ref) -> Ref:
        return replace(ref, id=self.one(ref.id))

    def _looks(self, item: Object | Place) -> tuple[Attribute, ...]:
        values = [self.one(look.value, item.id) for look in item.attributes]
        return tuple(
            replace(look, key=look.key or lexicon.attribute_key(value), value=value)
            for look, value in zip(item.attributes, values, strict=True)
        )
