"""Writing the things and facts of a text as the statements of a scene."""

import re
from collections import Counter
from itertools import pairwise

from scenec.base.diagnostics import warning
from scenec.base.records import replace
from scenec.english.interpret.actions import with_roles
from scenec.english.interpret.memory import size_of
from scenec.english.interpret.world import Fact, Thing, World
from scenec.ir import Absence, Object, Place, Ref, Relation, Scene, Statement
from scenec.ir.actions import with_third
from scenec.knowledge import amounts, idioms, verbs
from scenec.knowledge import relation_names as rel
from scenec.knowledge.amounts import Count
from scenec.knowledge.deeds import verb_of_source

_LARGEST_ON_A_WALL = 0.8  # metres; a cat that walks along one is on it, and a dog is beside it
_SMALLEST_SITTER = 0.15  # metres; a spider or a fly clings to the side


class Ids:
    """The objects' ids. A story keeps one for all its pages, so that the same thing has the same id on each."""

    def __init__(self) -> None:
        self._numbers: Counter[str] = Counter()
        self._given: dict[tuple[Thing, int], str] = {}

    def of(self, thing: Thing | None) -> str:
        return self._given.get((thing, 0), "") if thing else ""

    def give(self, thing: Thing, piece: int) -> str:
        """The id of one of the objects that the thing is declared as."""
        key = (thing.origin or thing, piece)
        if key not in self._given:
            stem = re.sub(r"\W+", "_", thing.noun).strip("_")
            stem = stem if stem[:1].isalpha() else f"thing_{stem}"
            stem += "_" if stem[-1].isdigit() else ""
            self._numbers[stem] += 1
            self._given[key] = f"{stem}{self._numbers[stem]}"
        return self._given[key]


def build_scene(world: World, ids: Ids) -> Scene:
    """The scene of the world's options, things and facts."""
    _stand_walls_free(world)
    writer = _Writer(world, ids)
    for thing in world.things:
        if not thing.is_absent:
            writer.declare(thing)
    facts = [f for f in world.facts if not any((thing.whole or thing).is_absent for thing in f.things)]
    relations = with_roles([relation for fact in facts for relation in writer.relations(fact)], writer.objects)
    statements: tuple[Statement, ...] = (
        *world.options.values(),
        *writer.places.values(),
        *writer.objects,
        *relations,
        *writer.rows,
    )
    statements += tuple(_absences(world))
    return Scene(tuple(dict.fromkeys(statements)), span=world.source.span(0, len(world.source.text)))


def _stand_walls_free(world: World) -> None:
    """A wall that something is behind, or that a cat sits on or jumps over, is no wall of a room."""
    is_indoors = any(thing.kind == "setting" and "indoor" in thing.entry.traits for thing in world.things)
    players = {fact.subject for fact in world.facts if fact.quoted and fact.object.entry.category == idioms.THROWN}
    for fact in world.facts:
        is_mounted = (
            (fact.kind.rests_on_top or fact.kind.lifts)
            and fact.subject.is_animate
            and fact.subject.size >= _SMALLEST_SITTER
        )
        is_mounted |= fact.kind.rests_on_top and fact.verb in verbs.POSTURES and not _can_hang(fact.subject)
        is_mounted |= fact.kind.lifts and fact.subject.entry.category == idioms.THROWN
        is_mounted |= fact.verb in idioms.PUT_UP or (fact.verb in verbs.ARRIVING and bool(verb_of_source(fact.name)))
        is_walked = fact.kind.fixes == "along" and fact.subject.kind == "animal" and fact.verb in verbs.MOTIONS
        is_mounted |= is_walked or (fact.verb in verbs.SCALING and not is_indoors)
        is_mounted |= (
            not is_indoors
            and fact.kind.adjoins
            and (fact.subject in players or idioms.lives_out_of_doors(fact.subject.entry))
        )
        if fact.object.noun in idioms.ROOM_WALLS and not fact.negated and (is_mounted or fact.kind.hides):
            fact.name = rel.ON if is_walked and fact.subject.size < _LARGEST_ON_A_WALL else fact.name
            fact.object.noun = idioms.FREE_WALL


def _can_hang(thing: Thing) -> bool:
    return thing.is_animate or "hangs" in thing.entry.traits or "handheld" not in thing.entry.traits


def _absences(world: World) -> list[Statement]:
    """A `no` line for each absent thing, or a warning if the scene has one elsewhere."""
    present = {name for t in world.things if not t.is_absent for name in (t.noun, *t.entry.broader, *t.entry.synonyms)}
    absences: list[Statement] = []
    local = {thing for fact in world.facts for thing in fact.things if not any(end.is_place for end in fact.things)}
    for thing in world.things:
        if thing.is_absent and thing.noun in present and thing in local:
            continue  # the one who lacks it is drawn with none
        if thing.is_absent and thing.noun in present:
            message = f"the scene has a {thing.noun} elsewhere, so its absence here was left out"
            world.diagnostics.append(warning(thing.span, message))
        elif thing.is_absent:
            absences.append(Absence(thing.noun, span=thing.span))
    return absences


class _Writer:
    def __init__(self, world: World, ids: Ids) -> None:
        self.world, self.ids = world, ids
        self.rows: list[Relation] = []  # they keep in one row the members of a group that was declared apart
        self.places: dict[str, Place] = {}
        self.objects: list[Object] = []
        self.refs: dict[Thing, list[tuple[Ref, Count]]] = {}
        self.name_holders = {thing.noun: thing.noun for thing in world.things if thing.is_place and not thing.is_absent}
        self.pieces: Counter[Thing] = Counter()

    def declare(self, thing: Thing) -> None:
        if thing.is_place:
            self.declare_place(thing)
        elif any(_has_own_look(part) for part in thing.parts):
            self.declare_apart(thing)
            for (first, _), (second, _) in pairwise(self.refs[thing] if thing.arrange in amounts.IN_ORDER else ()):
                self.rows.append(Relation(first, rel.FOLLOWED_BY, second, span=thing.span))
        else:
            ref = self.declare_object(thing, thing, thing.count)
            self.refs[thing] = [(ref, thing.count)]
            for part in thing.parts:
                members = (part.first, part.first + size_of(part.count) - 1)
                self.refs[part] = [(replace(ref, members=members), size_of(part.count))]

    def declare_apart(self, group: Thing) -> None:
        """Declare a group as several objects, since some members have a look of their own."""
        self.refs[group] = []
        reached = 0
        latest: list[tuple[Ref, Count]] = []
        for part in sorted(group.parts, key=lambda part: (part.first, not _has_own_look(part))):
            if part.count == group.count and not _has_own_look(part):
                self.refs[part] = self.refs[group]
                continue
            if part.first <= reached:  # it overlaps members that are already declared
                self.refs[part] = latest
                continue
            if skipped := part.first - reached - 1:
                self.refs[group].append((self.declare_object(group, group, skipped), skipped))
            self.refs[part] = latest = [(self.declare_object(part, group, part.count), part.count)]
            self.refs[group] += latest
            reached = part.first + size_of(part.count) - 1
        rest: Count = group.count - reached if isinstance(group.count, int) else group.count
        if (isinstance(rest, str) and len(group.parts) > 1) or (isinstance(rest, int) and rest <= 0):
            return
        self.refs[group].append((self.declare_object(group, group, rest), rest))

    def declare_object(self, thing: Thing, group: Thing, count: Count) -> Ref:
        """Declare the thing, with what its group says of it, and return a reference to it."""
        name = self.ids.give(thing, self.pieces[thing])
        self.pieces[thing] += 1
        own_keys = {attribute.key for attribute in thing.attributes.values()} - {""} if thing is not group else set()
        shared = {v: look for v, look in group.attributes.items() if look.key not in own_keys and v not in thing.lacks}
        self.objects.append(
            Object(
                name,
                thing.noun,
                tuple((shared | thing.attributes).values()),
                count,
                name=thing.name,
                arrange=(thing.arrange or group.arrange) if count != 1 else None,
                text=thing.text or group.text,
                time=thing.time or group.time,
                place=tuple(thing.place or group.place),
                facing=thing.facing or group.facing,
                span=thing.span,
            )
        )
        return Ref(self.objects[-1].id, span=thing.span)

    def declare_place(self, thing: Thing) -> None:
        category = thing.entry.category if thing.kind == "region" else thing.noun
        # The region's own name goes to the place that was called so, or else to the first of its kind.
        name = category if self.name_holders.setdefault(category, thing.noun) == thing.noun else thing.noun
        name = name if re.fullmatch(r"[^\W\d]\w*( [^\W\d]\w*)*", name) else f"place{len(self.places) + 1}"
        same = self.places.get(name)
        attributes = tuple(dict.fromkeys((*(same.attributes if same else ()), *thing.attributes.values())))
        self.places[name] = Place(
            "region" if thing.kind == "region" else "setting", name, thing.noun, attributes, span=thing.span
        )
        for member in (thing, *thing.parts):
            self.refs[member] = [(Ref(name, span=thing.span), 1)]
        if isinstance(thing.count, int) and thing.count > 1:
            self.world.diagnostics.append(
                warning(thing.span, f"a scene has one {thing.noun}, so its count was left out")
            )

    def relations(self, fact: Fact) -> list[Relation]:
        """The lines for one fact: one for each pair of the objects that its two things were declared as."""
        gone = {ref for part in fact.excepted for ref, _ in self.refs[part]}
        subjects, objects = [pair for pair in self.refs[fact.subject] if pair[0] not in gone], self.refs[fact.object]
        if fact.kind.joins_row:
            subjects, objects = subjects[-1:], objects[:1]
        second = self.refs[fact.second][0][0] if fact.second else None
        pairs = [(subject, target) for subject, _ in subjects for target, _ in objects]
        if fact.kind.pairs_off and len(subjects) > 1 and len(objects) == 1 and fact.subject.count == fact.object.count:
            pairs, first = [], 1
            for subject, count in subjects if isinstance(fact.object.count, int) else ():
                pairs.append((subject, replace(objects[0][0], members=(first, first + size_of(count) - 1))))
                first += size_of(count)
            pairs = pairs or [(subject, objects[0][0]) for subject, _ in subjects]
        if fact.kind.in_hand and fact.object.is_place and not fact.negated:
            message = f"{fact.object.noun} is drawn only as ground, so nobody is shown holding it"
            self.world.diagnostics.append(warning(fact.span, message))
            return []
        if fact.subject is fact.object and not fact.subject.is_place:  # "a street scene with cars on the road"
            self.world.diagnostics.append(
                warning(fact.span, f"this relates the {fact.subject.noun} to itself, so it was left out")
            )
        lines = [
            Relation(subject, fact.name, target, second, fact.quoted, fact.negated, fact.soft, span=fact.span)
            for subject, target in pairs
            if not _overlap(subject, target)
            and not (second and (_overlap(subject, second) or _overlap(target, second)))
        ]
        return [with_third(line, fact.third_role, second) if fact.third_role and second else line for line in lines]


def _has_own_look(part: Thing) -> bool:
    renamed = part.whole is not None and part.noun != part.whole.noun
    said = (part.attributes, part.lacks, part.name, part.place, part.facing, part.text, part.time, part.arrange)
    return any(said) or renamed or part.stands_apart


def _overlap(a: Ref, b: Ref) -> bool:
    if a.id != b.id:
        return False
    return a.members is None or b.members is None or (a.members[0] <= b.members[1] and b.members[0] <= a.members[1])
