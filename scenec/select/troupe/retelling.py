"""A scene said again in the words under which the table of actions has it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection

from scenec.base.records import replace
from scenec.ir import Attribute, Object, Ref, Relation, Scene, Statement
from scenec.ir.actions import with_third
from scenec.knowledge import deeds, lexicon, things
from scenec.knowledge.actions import Table, action_for
from scenec.knowledge.idioms import is_water
from scenec.knowledge.parts import plain_part
from scenec.knowledge.places import WALL
from scenec.knowledge.poses import SITTING, WALKING
from scenec.knowledge.relation_names import AGAINST, WEARING
from scenec.knowledge.relations import is_holding, kind_of
from scenec.select.troupe.deeds import first_row
from scenec.select.troupe.groups import for_each_member
from scenec.select.troupe.targets import edited, with_true_targets


def retold(scene: Scene, performers: Collection[str], table: Table) -> Scene:
    scene = _with_perches(_with_water_play(with_true_targets(scene, performers), performers), performers)
    scene = _with_owners(_with_burdens(_with_piggybacks(scene, performers), performers, table), performers)
    scene = _with_vessels(_with_prepositions(_with_wettings(scene, performers, table), performers, table), performers)
    scene = _with_idioms(_with_aims(scene, performers, table), performers, table)
    scene = for_each_member(_with_wall_work(_with_places_at_table(scene, performers), performers), performers)
    return _with_callings(_with_orchards(_with_writing(scene, performers), performers), performers)


def _with_water_play(scene: Scene, performers: Collection[str]) -> Scene:
    """One who is playing in a pool does not run and hop on it."""
    lines = (r for r in scene.relations if kind_of(r).encloses and not r.negated and r.subject.id in performers)
    edits: dict[Statement, Statement | None] = {}
    for line in (line for line in lines if is_water(lexicon.noun(scene.by_id[line.object.id].noun))):
        person = scene.by_id[line.subject.id]
        looks = (replace(look, value=deeds.IN_WATER.get(look.value, look.value)) for look in person.attributes)
        edits[person] = replace(person, attributes=tuple(looks))
    return edited(scene, edits)


def _with_places_at_table(scene: Scene, performers: Collection[str]) -> Scene:
    """One who drinks or reads at a table sits at it, unless a pose is said."""
    edits: dict[Statement, Statement | None] = {}
    for person in (each for each in scene.objects if each.id in performers):
        own = [line for line in scene.relations if line.subject.id == person.id and not line.negated]
        doings = {*(line.name for line in own if line.quoted), *(look.value for look in person.attributes)}
        by = (scene.by_id[line.object.id].noun for line in own if kind_of(line).adjoins and not line.quoted)
        is_posed = any(look.key == "pose" for look in person.attributes) or any(kind_of(line).seats for line in own)
        if not is_posed and doings & deeds.DONE_SITTING and any(deeds.is_sat_at(lexicon.noun(noun)) for noun in by):
            edits[person] = replace(
                person, attributes=(*person.attributes, Attribute("pose", SITTING, span=person.span))
            )
    return edited(scene, edits)


def _with_wall_work(scene: Scene, performers: Collection[str]) -> Scene:
    """One who paints the room's wall stands at it."""
    acts = (r for r in scene.relations if r.name in deeds.DONE_AT_THE_WALL and r.subject.id in performers)
    at_it = [replace(act, name=AGAINST, quoted=False) for act in acts if act.object.id == WALL and not act.negated]
    return replace(scene, statements=(*scene.statements, *at_it)) if at_it else scene


def _with_writing(scene: Scene, performers: Collection[str]) -> Scene:
    """A board that someone writes on is not blank."""
    edits: dict[Statement, Statement | None] = {}
    for act in (r for r in scene.relations if r.quoted and not r.negated and r.subject.id in performers):
        board = scene.by_id[act.object.id]
        text = deeds.text_left_by(act.name, lexicon.noun(board.noun))
        if text and isinstance(board, Object) and not (board.text or board.asset):
            edits[board] = replace(board, text=text)
    return edited(scene, edits)


def _with_burdens(scene: Scene, performers: Collection[str], table: Table) -> Scene:
    """The scene with `holding`, and being on someone's shoulders or in their arms, said as the bearer's verb."""
    owners = {r.object.id: r.subject for r in scene.relations if kind_of(r).owns and r.subject.id in performers}
    borne: dict[tuple[Ref, Ref], Relation] = {}
    replaced = set()
    worn: dict[Statement, Statement | None] = {}
    for line in (r for r in scene.relations if not (r.negated or r.soft)):
        part, rests = plain_part(scene.by_id[line.object.id].noun), kind_of(line).seats and not line.quoted
        words = deeds.bearing_words(line.name, part, rests, line.subject.id in performers)
        is_worn = things.is_clothing(lexicon.noun(scene.by_id[line.subject.id].noun))
        if words and not is_worn and line.object.id in owners and action_for(words, table):
            bearer = owners[line.object.id]
            borne[bearer, line.subject] = Relation(bearer, words, line.subject, quoted=True, span=line.span)
            replaced.add(line)
        elif line.quoted:
            continue
        elif is_holding(line) and line.subject.id in performers and _is_on_the_back(scene, line):
            worn[line] = replace(line, name=WEARING)
        elif is_holding(line) and line.subject.id in performers and _is_a_thing(scene, line.object):
            borne.setdefault((line.subject, line.object), replace(line, name=_way_of_holding(scene, line), quoted=True))
            replaced.add(line)
    scene = edited(scene, worn)
    return replace(scene, statements=(*(s for s in scene.statements if s not in replaced), *borne.values()))


def _with_perches(scene: Scene, performers: Collection[str]) -> Scene:
    """An animal that is on someone who stands is on their shoulders, and not on their head."""
    seated = {line.subject.id for line in scene.relations if kind_of(line).seats}
    edits: dict[Statement, Statement | None] = {}
    for line in (r for r in scene.relations if kind_of(r).seats and r.object.id in performers and not r.negated):
        stands = line.object.id not in seated and all(a.key != "pose" for a in scene.by_id[line.object.id].attributes)
        if stands and things.is_animal(lexicon.noun(scene.by_id[line.subject.id].noun)):
            edits[line] = Relation(line.object, deeds.ON_SHOULDERS, line.subject, quoted=True, span=line.span)
    return edited(scene, edits)


def _with_piggybacks(scene: Scene, performers: Collection[str]) -> Scene:
    """One who is on someone, and is held by them or rides, is on their back."""
    lines = [r for r in scene.relations if not r.negated and {r.subject.id, r.object.id} <= set(performers)]
    held = {(line.object, line.subject): line for line in lines if is_holding(line)}
    edits: dict[Statement, Statement | None] = {}
    for line in (line for line in lines if kind_of(line).seats):
        rider = scene.by_id[line.subject.id]
        rides = [look for look in rider.attributes if look.value in deeds.WAYS_OF_RIDING]
        if holding := held.get((line.subject, line.object)):
            edits |= {line: None, holding: replace(holding, name=deeds.PIGGYBACK, quoted=True)}
        elif kind_of(line).rides or rides:
            edits[line] = Relation(line.object, deeds.PIGGYBACK, line.subject, quoted=True, span=line.span)
            edits[rider] = replace(rider, attributes=tuple(a for a in rider.attributes if a not in rides))
    return edited(scene, edits)


def _is_a_thing(scene: Scene, ref: Ref) -> bool:
    """Whether it is one thing for each holder, and no part of a body."""
    thing = scene.by_id[ref.id]
    return isinstance(thing, Object) and thing.count == 1 and not lexicon.noun(thing.noun).is_attached


def _is_on_the_back(scene: Scene, line: Relation) -> bool:
    """Whether it is a backpack that is carried, and not just held."""
    is_carried = _way_of_holding(scene, line) == deeds.CARRYING
    return is_carried and deeds.is_worn_unless_held(lexicon.noun(scene.by_id[line.object.id].noun))


def _way_of_holding(scene: Scene, line: Relation) -> str:
    looks = {look.value for look in scene.by_id[line.subject.id].attributes}
    return deeds.CARRYING if deeds.CARRYING in looks else line.name


def _with_owners(scene: Scene, performers: Collection[str]) -> Scene:
    """What is done to a part of someone else, or to what they wear, is done to them: "brushing hair of"."""
    owners = {
        line.object.id: line.subject
        for line in scene.relations
        if not line.negated
        if kind_of(line).fixes == "worn"
        or (kind_of(line).owns and scene.by_id[line.object.id].noun in deeds.PARTS_ACTED_ON)
    }
    acts = (line for line in scene.relations if line.subject.id in performers and (line.quoted or is_holding(line)))
    edits: dict[Statement, Statement | None] = {}
    for act in (act for act in acts if owners.get(act.object.id, act.subject) != act.subject):
        words = deeds.on_anothers_part(act.name, scene.by_id[act.object.id].noun)
        edits[act] = replace(act, name=words, object=owners[act.object.id], quoted=True)
    return edited(scene, edits)


def _with_prepositions(scene: Scene, performers: Collection[str], table: Table) -> Scene:
    """One who is writing and is on a blackboard is "writing on" it. One "talking on" a sofa is talking, and on it."""
    for line in (r for r in scene.relations if r.subject.id in performers and not (r.negated or r.second)):
        person, thing = scene.by_id[line.subject.id], scene.by_id[line.object.id]
        if not isinstance(person, Object) or not isinstance(thing, Object) or line.subject.members:
            continue
        if not line.quoted:
            words = _with_its_verb(person, line, thing.noun, table)
            scene = edited(scene, {line: replace(line, name=words, quoted=True)} if words else {})
        elif way := _way_of_resting(scene, line, thing.noun, table):
            doing = _doing(person, line.name.partition(" ")[0], line)
            scene = edited(scene, {line: replace(line, name=way, quoted=False), person: doing})
        elif action_for(line.name, table) is None:
            scene = _with_its_pose(scene, person, line, table)
    return scene


def _way_of_resting(scene: Scene, line: Relation, noun: str, table: Table) -> str | None:
    """The relation, if the line only says where the person sits to do it, as "fishing from" a boat does."""
    verb, _, rest = line.name.partition(" ")
    row = first_row(table, [line.name, verb])
    has_an_object = any(other.name == verb for other in scene.relations if other.subject == line.subject)
    return deeds.way_of_resting(rest, lexicon.noun(noun)) if row and row.seated and not has_an_object else None


def _with_its_pose(scene: Scene, person: Object, line: Relation, table: Table) -> Scene:
    """One who is "rowing past" a rock is rowing."""
    verb, _, rest = line.name.partition(" ")
    row = action_for(verb, table) if deeds.is_a_way(rest) else None
    is_alone = row and (row.what is None or row.what.implied) and not deeds.is_no_action(verb)
    is_said = any(other.name == verb for other in scene.relations if other.subject == line.subject)
    return edited(scene, {person: _doing(person, verb, line)}) if is_alone and not is_said else scene


def _with_its_verb(person: Object, line: Relation, noun: str, table: Table) -> str | None:
    """The person's verb and the relation as one row's words, unless it only says where they are or what they have."""
    kind = kind_of(line)
    if kind.rests_on_top and person.count == 1 and any(look.value == deeds.CLIMBING for look in person.attributes):
        return deeds.CLIMBING
    is_aimed = things.hangs(lexicon.noun(noun)) if kind.rests_on_top else not (kind.seats or kind.close)
    phrases = (f"{look.value} {name}" for look in person.attributes for name in (kind.name, *kind.other_words))
    find = deeds.verb_words if is_aimed else deeds.exact_words
    found = (words for words in phrases if first_row(table, find(words, noun)))
    return None if line.soft or person.count != 1 else next(found, None)


def _with_wettings(scene: Scene, performers: Collection[str], table: Table) -> Scene:
    """Water that is poured and is on a plant is no thing to draw: the plant is "poured on"."""
    wet = {
        line.subject: line
        for line in scene.relations
        if kind_of(line).rests_on_top and not line.negated and things.is_poured(scene.by_id[line.subject.id].noun)
        if isinstance(target := scene.by_id[line.object.id], Object)
        and "surface" not in lexicon.noun(target.noun).traits
    }
    uses = Counter(ref.id for line in scene.relations for ref in line.refs)
    edits: dict[Statement, Statement | None] = {}
    for act in (r for r in scene.relations if r.quoted and r.subject.id in performers and r.object in wet):
        line = wet[act.object]
        if uses[act.object.id] == 2 and action_for(words := f"{act.name} {line.name}", table):
            edits |= {act: replace(act, name=words, object=line.object), line: None, scene.by_id[act.object.id]: None}
    return edited(scene, edits)


def _with_vessels(scene: Scene, performers: Collection[str]) -> Scene:
    """What is done to a drink is done to the glass that it is in."""
    vessels = {
        line.subject.id: line.object
        for line in scene.relations
        if kind_of(line).fixes == "in" and not line.negated and things.is_poured(scene.by_id[line.subject.id].noun)
        if "container" in lexicon.noun(scene.by_id[line.object.id].noun).traits
    }
    acts = (line for line in scene.relations if line.quoted and line.subject.id in performers)
    return edited(scene, {a: replace(a, object=vessels[a.object.id]) for a in acts if a.object.id in vessels})


def _with_aims(scene: Scene, performers: Collection[str], table: Table) -> Scene:
    """A ball that is thrown and is in a basket is thrown to the basket."""
    ends = {
        line.subject: line
        for line in scene.relations
        if not line.negated and isinstance(end := scene.by_id[line.object.id], Object)
        if kind_of(line).rests or (kind_of(line).lifts and deeds.is_a_hurdle(lexicon.noun(end.noun)))
    }
    edits: dict[Statement, Statement | None] = {}
    for act in (r for r in scene.relations if r.quoted and not (r.second or r.negated) and r.subject.id in performers):
        if act.object in ends and (row := action_for(act.name, table)) and row.aims:
            edits |= {act: with_third(act, "to", ends[act.object].object), ends[act.object]: None}
    return edited(scene, edits)


def _with_idioms(scene: Scene, performers: Collection[str], table: Table) -> Scene:
    """The photo of "taking a photo" is no thing to draw. Where a row has the very words, they are the person's look."""
    uses = Counter(ref.id for line in scene.relations for ref in line.refs)
    for line in (line for line in scene.relations if line.quoted and not (line.negated or line.second)):
        person, thing = scene.by_id[line.subject.id], scene.by_id[line.object.id]
        is_plain = isinstance(thing, Object) and uses[thing.id] == 1 and not (thing.attributes or thing.asset)
        if is_plain and isinstance(person, Object) and person.id in performers and not line.subject.members:
            words = next((each for each in deeds.exact_words(line.name, thing.noun) if action_for(each, table)), "")
            row = action_for(words, table)
            if row and (row.what is None or (row.what.optional and not row.what.implied)):
                scene = edited(scene, {line: None, thing: None, person: _doing(person, words, line)})
    return scene


def _with_orchards(scene: Scene, performers: Collection[str]) -> Scene:
    """A plain tree from which apples are taken bears them, and low enough to be reached."""
    acts = [line for line in scene.relations if line.quoted and not line.negated and line.subject.id in performers]
    edits: dict[Statement, Statement | None] = {}
    for source in (line for line in acts if deeds.verb_of_source(line.name)):
        tree, crops = (
            scene.by_id[source.object.id],
            (scene.by_id[a.object.id].noun for a in acts if a.subject == source.subject),
        )
        bearer = next(filter(None, (deeds.bearer_of(crop, tree.noun) for crop in crops)), None)
        if bearer and isinstance(tree, Object) and not (tree.asset or tree.attributes):
            edits[tree] = replace(tree, noun=bearer)
    return edited(scene, edits)


def _with_callings(scene: Scene, performers: Collection[str]) -> Scene:
    """A skier of whom nothing else is said is skiing, and one who is across a road is walking."""
    busy = {line.subject.id for line in scene.relations if _keeps_busy(line, scene)}
    crossing = {r.subject.id for r in scene.relations if kind_of(r).fixes == "across" and not r.negated}
    edits: dict[Statement, Statement | None] = {}
    for person in (each for each in scene.objects if each.id in performers and each.id not in busy):
        is_on_foot = person.id in crossing and not any(_is_borne(line, person, scene) for line in scene.relations)
        words = deeds.usual_deed(lexicon.noun(person.noun)) or WALKING * is_on_foot
        if words and not any(look.key in ("pose", "action") for look in person.attributes):
            edits[person] = _doing(person, words, person)
    return edited(scene, edits)


def _is_borne(line: Relation, person: Object, scene: Scene) -> bool:
    """Whether they are in the water, or on something that is not the ground."""
    other = scene.by_id[line.object.id]
    is_on_a_thing = isinstance(other, Object) and bool(kind_of(line).seats)
    return line.subject.id == person.id and (is_on_a_thing or is_water(lexicon.noun(other.noun)))


def _keeps_busy(line: Relation, scene: Scene) -> bool:
    """Whether the subject acts, or rests on a thing. A slope or a court is only where they are."""
    other = scene.by_id[line.object.id]
    is_a_thing = isinstance(other, Object) and not things.is_rooted(lexicon.noun(other.noun))
    return is_a_thing and not line.negated and (line.quoted or kind_of(line).seats)


def _doing(person: Object, words: str, said: Statement) -> Object:
    if any(look.value == words for look in person.attributes):
        return person
    return replace(person, attributes=(*person.attributes, Attribute("action", words, span=said.span)))
