"""What was asked for and will not be in the picture. Nothing is dropped or swapped without a warning."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from scenec.assets.reader import CutoutAsset, SolidAsset
from scenec.assets.records import Cutout, Solid
from scenec.base.diagnostics import Diagnostic, warning
from scenec.base.records import replace
from scenec.ir import Attribute, Object, Relation, Scene, Statement
from scenec.ir.groups import group_name
from scenec.knowledge import lexicon, poses
from scenec.knowledge.animals.habits import CONCEALED, is_always_winged
from scenec.knowledge.arrangements import arrangement_of
from scenec.knowledge.parts import is_on_a_pole, is_seen_as_said, says_which
from scenec.knowledge.poses import POSES
from scenec.knowledge.staged_verbs import SHOWN_BY_FACING, is_done_at_rest, is_shown_by
from scenec.knowledge.things import lives_underwater
from scenec.knowledge.usual_looks import is_usual
from scenec.select.cast import Actor, Cast, Role
from scenec.select.catalogue import Catalogue
from scenec.select.coats import coat_of
from scenec.select.figures import LAID_DOWN
from scenec.select.matching import shown_words, shows_extra, wanted_looks
from scenec.select.paints import can_paint
from scenec.select.states import extras_shown, looks_shown, writing_lacking


def unshown(scene: Scene, actors: Sequence[Actor], catalogue: Catalogue | None) -> list[Diagnostic]:
    """A warning for each look, part and action that the chosen assets lack."""
    misplaced = [*_arrangements_lost(actors), *_insides_lacking(actors), *_undersides_lacking(actors)]
    actors = [actor for actor in actors if actor.lacks is None]  # a troupe warns of its own people
    notes = list(_packs_passed_over(actors, catalogue)) if catalogue else []
    actions: dict[str, set[str]] = defaultdict(set)
    for actor in actors:
        if asset := actor.figure.asset:
            actions[actor.role.thing.id] |= set(asset.record.attributes)
            notes += _about_actor(actor, asset.name, asset.record)
    mimed = {said for actor in actors for said in actor.shows}
    for relation in (relation for relation in scene.relations if relation not in mimed):
        acts = relation.quoted and not relation.negated and relation.subject.id in actions
        if acts and not is_shown_by(relation, actions[relation.subject.id]):
            message = f"no asset shows {relation.subject.id} {relation.name}; it is put near {relation.object.id}"
            notes.append(warning(relation.span, message))
    return notes + misplaced


def _arrangements_lost(actors: Sequence[Actor]) -> Iterator[Diagnostic]:
    """A warning for each ring whose members an action has set out in its own way."""
    for role in (actor.role for actor in actors if actor.blocking and actor.blocking.offset and actor.role.support):
        kind = arrangement_of(role.thing)
        if kind and kind.is_round and role.support and group_name(role.support.parent) == role.thing.id:
            yield warning(role.thing.span, f"{role.thing.id} cannot be shown in a ring while doing that")


def lacks_of(actor: Actor) -> frozenset[Attribute | Object]:
    """The looks, clothes and parts that an actor was said to have, and is drawn without."""
    asset = actor.figure.asset
    if actor.lacks is not None or asset is None:
        return actor.lacks or frozenset()
    return frozenset([*_lacking_looks(actor, asset.record), *_lacking_extras(actor.role, asset.record)])


def as_shown(cast: Cast, unshown_relations: Collection[Relation] = ()) -> Scene:
    """The scene less the objects, looks and relations that its picture lacks, for a caption that is true."""
    present = {place.id for place in cast.scene.places} | {thing.id for thing in cast.supplied}
    lacking: dict[str, set[Attribute]] = defaultdict(set)
    nouns: dict[str, str] = {}
    for actor in cast.actors:
        role, asset = actor.role, actor.figure.asset
        present.add(role.thing.id)
        if asset:
            missing = lacks_of(actor)
            present |= {extra.id for extra in role.extras if extra not in missing}
            lacking[role.thing.id] |= {look for look in missing if isinstance(look, Attribute)}
            nouns |= {role.thing.id: lexicon.noun(asset.record.noun).category} if actor.stands_in else {}

    def true_of_picture(statement: Statement) -> Iterator[Statement]:
        if isinstance(statement, Object) and statement.id in present:
            looks = tuple(look for look in statement.attributes if look not in lacking[statement.id])
            yield replace(statement, noun=nouns.get(statement.id, statement.noun), attributes=looks)
        elif isinstance(statement, Relation) and present.issuperset(ref.id for ref in statement.refs):
            yield from [] if statement.soft or statement in unshown_relations else [statement]
        elif not isinstance(statement, Object | Relation):
            yield statement

    return Scene(tuple(true for statement in cast.scene.statements for true in true_of_picture(statement)))


def _about_actor(actor: Actor, name: str, record: Cutout | Solid) -> Iterator[Diagnostic]:
    role, thing = actor.role, actor.role.thing
    none = f"no asset of '{thing.noun}' that fits here"
    if actor.stands_in:
        why = f"{name} is not" if thing.asset else "no pack has"
        yield warning(thing.span, f"{why} an asset of '{thing.noun}'; '{record.noun}' stands in for it")
    for look in _lacking_looks(actor, record):
        yield warning(look.span if look.span.end else thing.span, f"{none} is {look.value}")
    yield from writing_lacking(role, record)
    if (role.lifted or role.medium == "air") and not role.support and is_on_a_pole(role.noun):
        yield warning(thing.span, f"every asset of '{thing.noun}' has its pole, so {thing.id} floats")
    if thing.facing and not _can_face(record, thing.facing):
        yield warning(thing.span, f"{none} faces {thing.facing}")
    for extra in _lacking_extras(role, record):
        what = " ".join([*(look.value for look in extra.attributes), extra.noun])
        yield warning(extra.span, f"{none} is known to show the {what}")


def _insides_lacking(actors: Sequence[Actor]) -> Iterator[Diagnostic]:
    """A warning for each that was said to be in a thing, and is not. An action's row finds its own place."""
    for role in (a.role for a in actors if a.figure.asset and not (a.blocking and a.blocking.offset)):
        if (support := role.support) and (support.how == "at" or support.is_for_want_of_an_inside):
            where = "in front of" if support.how == "at" else "on top of"
            message = f"no asset shows the inside of {support.parent}, so {role.thing.id} is drawn {where} it"
            yield warning(role.thing.span, message)


def _undersides_lacking(actors: Sequence[Actor]) -> Iterator[Diagnostic]:
    """A warning for each that was said to be under a building, and only stands before it."""
    by_name = {actor.role.name: actor for actor in actors}
    for role in (actor.role for actor in actors if actor.role.stance == "under" and actor.role.is_alive):
        host = by_name[role.support.parent] if role.support else None
        is_a_building = host and host.role.noun.kind == "structure" and "container" in host.role.noun.traits
        if host and is_a_building and host.figure.solid and not host.figure.offers("under"):
            message = f"no asset of {host.role.thing.id} has room under it, so {role.thing.id} is drawn in front of it"
            yield warning(role.thing.span, message)


def _packs_passed_over(actors: Sequence[Actor], catalogue: Catalogue) -> Iterator[Diagnostic]:
    """A warning for each object that an earlier pack has, but that is drawn from a later one."""
    rank = catalogue.library.rank
    best: dict[Object, CutoutAsset | SolidAsset] = {}
    for actor in actors:
        if (asset := actor.figure.asset) and not actor.role.thing.asset:
            thing = actor.role.thing
            best[thing] = min(best.get(thing, asset), asset, key=lambda used: rank(used.pack))
    for thing, asset in best.items():
        shelf = next(iter(catalogue.shelves(thing.noun)), None)
        if shelf and not shelf.general and rank(shelf.pack) < rank(asset.pack) and shelf.entries:
            message = f"the pack '{shelf.pack.name}' has '{shelf.noun}', but {asset.name} shows {thing.id} better"
            yield warning(thing.span, message, f'to insist, give it asset: "{shelf.pack.name}/{shelf.entries[0].id}"')


def _can_face(record: Cutout | Solid, facing: str) -> bool:
    if isinstance(record, Solid):
        return record.has_front
    return facing == record.facing or (record.mirror and {record.facing, facing} == {"left", "right"})


def _lacking_looks(actor: Actor, record: Cutout | Solid) -> list[Attribute]:
    role, words = actor.role, _words_in_picture(actor, record)

    def is_shown(word: str) -> bool:
        if word == poses.STANDING:
            return POSES.intersection(words) - {poses.SWIMMING} <= set(poses.UPRIGHT)
        return (
            word in words
            or word in SHOWN_BY_FACING
            or is_usual(word, role.noun)
            or (record.recolor and can_paint(word, role.noun))
        )

    wanted, plain = wanted_looks(role), {look: lexicon.same_attribute(look.value) for look in role.thing.attributes}
    deeds = {word for look, word in plain.items() if look.key == "action" and not is_done_at_rest(look.value)}
    asked = (look for look, word in plain.items() if word in wanted.keys() | deeds and look not in actor.shows)
    return [look for look in asked if not is_shown(plain[look])]


def _words_in_picture(actor: Actor, record: Cutout | Solid) -> list[str]:
    """The looks that its asset and its face have, and those that come of how it is staged."""
    role, figure = actor.role, actor.figure
    words = shown_words(record) + (shown_words(figure.face.record) if figure.face else [])
    if figure.solid and any(part.only_when for part in figure.solid.asset.record.parts):
        words.append(poses.OPEN if figure.solid.is_open else poses.CLOSED)
    words += [*looks_shown(role, record), *(word for word in coat_of(role, record).shows if isinstance(word, str))]
    is_submerged = role.medium == "air" and (lives_underwater(role.noun) or "swims" in role.noun.traits)
    staged = {
        poses.LYING: abs(figure.lean) >= LAID_DOWN,
        poses.FLYING: role.stance in ("at", "air") and is_always_winged(role.noun),
        **dict.fromkeys(poses.PERCHED, role.stance in ("on", "in") and poses.FLYING not in words),
        poses.LEANING: role.is_propped,
        poses.JUMPING: bool(role.lifted and figure.lean),
        **dict.fromkeys(CONCEALED, role.stance in ("in", "under") or role.is_behind),
        **dict.fromkeys(poses.SHOWN_BY_WATER, role.medium == "water" or is_submerged),
    }
    return words + [word for word, is_so in staged.items() if is_so]


def _lacking_extras(role: Role, record: Cutout | Solid) -> list[Object]:
    if isinstance(record, Solid):
        shown = tuple(part.name for part in record.parts)
    else:
        shown = (*record.wears, *(part.noun for part in record.parts))
    others = [e for e in role.extras if e not in {*extras_shown(role, record), *coat_of(role, record).shows}]
    described = {e for e in others if not all(says_which(look.value) for look in e.attributes)}
    others = [e for e in others if e in described or not is_seen_as_said(e.noun, e.count, role.noun)]
    return [e for e in others if shows_extra(e, shown) < 1]
