"""What was asked for and will not be in the picture. Nothing is dropped or swapped without a warning."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from scenec.assets.reader import CutoutAsset, SolidAsset
from scenec.assets.records import Cutout, Solid
from scenec.base.diagnostics import Diagnostic, warning
from scenec.ir import Attribute, Object, Relation, Scene, Statement
from scenec.knowledge import lexicon
from scenec.knowledge.staged_verbs import is_chase
from scenec.select.cast import Actor, Cast, Role
from scenec.select.catalogue import Catalogue
from scenec.select.figures import LAID_DOWN
from scenec.select.matching import POSES, shown_words, shows_extra, wanted_looks
from scenec.select.paints import can_paint

_TAKEN_FOR_GRANTED = (
    "head",
    "face",
    "hand",
    "arm",
    "leg",
    "foot",
    "eye",
    "ear",
    "nose",
    "mouth",
    "hair",
    "tail",
    "wheel",
)
# Standing near a thing and facing it is all that these look like.
_SHOWN_BY_FACING = ("watching", "looking", "staring", "seeing", "waiting", "posing", "relaxing", "gazing")


def unshown(scene: Scene, actors: Sequence[Actor], catalogue: Catalogue | None) -> list[Diagnostic]:
    actors = [actor for actor in actors if actor.lacks is None]  # a troupe warns of its own people
    notes = list(_packs_passed_over(actors, catalogue)) if catalogue else []
    actions: dict[str, set[str]] = defaultdict(set)
    for actor in actors:
        if asset := actor.figure.asset:
            actions[actor.role.thing.id] |= set(asset.record.attributes)
            notes += _about_actor(actor, asset.name, asset.record)
    for relation in scene.relations:
        acts = relation.quoted and not relation.negated and relation.subject.id in actions
        gives_chase = acts and is_chase(relation) and "running" in actions[relation.subject.id]
        if (
            acts
            and not gives_chase
            and relation.name.split()[0] not in (*actions[relation.subject.id], *_SHOWN_BY_FACING)
        ):
            message = f"no cut-out shows {relation.subject.id} {relation.name}; it is put near {relation.object.id}"
            notes.append(warning(relation.span, message))
    return notes


def lacks_of(actor: Actor) -> frozenset[Attribute | Object]:
    """The looks, clothes and parts that an actor was said to have, and is drawn without."""
    asset = actor.figure.asset
    if actor.lacks is not None or asset is None:
        return actor.lacks or frozenset()
    return frozenset([*_lacking_looks(actor, asset.record), *_lacking_extras(actor.role, asset.record)])


def as_shown(cast: Cast) -> Scene:
    """The scene less the objects and looks that its picture lacks, for a caption that is true."""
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
            yield from [] if statement.soft else [statement]
        elif not isinstance(statement, Object | Relation):
            yield statement

    return Scene(tuple(true for statement in cast.scene.statements for true in true_of_picture(statement)))


def _about_actor(actor: Actor, name: str, cutout: Cutout | Solid) -> Iterator[Diagnostic]:
    role, thing = actor.role, actor.role.thing
    none = f"no cut-out of '{thing.noun}' that fits here"
    if actor.stands_in:
        why = f"{name} is not" if thing.asset else "no pack has"
        yield warning(thing.span, f"{why} a cut-out of '{thing.noun}'; '{cutout.noun}' stands in for it")
    for look in _lacking_looks(actor, cutout):
        yield warning(look.span if look.span.end else thing.span, f"{none} is {look.value}")
    if thing.facing and not _can_face(cutout, thing.facing):
        yield warning(thing.span, f"{none} faces {thing.facing}")
    for extra in _lacking_extras(role, cutout):
        what = " ".join([*(look.value for look in extra.attributes), extra.noun])
        yield warning(extra.span, f"{none} is known to show the {what}")
    if role.support and role.support.how == "at":
        yield warning(
            thing.span, f"no cut-out shows the inside of {role.support.parent}, so {thing.id} is drawn in front of it"
        )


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


def _takes_paint(record: Cutout | Solid) -> bool:
    return any(part.recolor for part in record.parts) if isinstance(record, Solid) else record.recolor


def _lacking_looks(actor: Actor, cutout: Cutout | Solid) -> list[Attribute]:
    role, face = actor.role, actor.figure.face
    wanted, words = wanted_looks(role), shown_words(cutout) + (shown_words(face.record) if face else [])

    if solid := actor.figure.solid:
        has_states = any(part.only_when for part in solid.asset.record.parts)
        words += ["open" if solid.is_open else "closed"] * has_states
    words += ["lying"] * (abs(actor.figure.lean) >= LAID_DOWN) + ["leaning"] * role.is_propped
    words += ["jumping"] * bool(role.lifted and actor.figure.lean) + ["hiding"] * (
        role.stance in ("in", "under") or role.is_behind
    )

    def is_shown(word: str) -> bool:
        if word == "standing":
            return not POSES.intersection(words) - {"standing", "walking"}
        afloat = role.medium == "water" and word in ("swimming", "floating", "wading")
        return word in (*words, *_SHOWN_BY_FACING) or afloat or (_takes_paint(cutout) and can_paint(word, role.noun))

    plain = {look: lexicon.same_attribute(look.value) for look in role.thing.attributes}
    return [look for look, word in plain.items() if word in wanted and not is_shown(word)]


def _lacking_extras(role: Role, cutout: Cutout | Solid) -> list[Object]:
    if isinstance(cutout, Solid):
        shown = tuple(part.name for part in cutout.parts)
    else:
        shown = (*cutout.wears, *(part.noun for part in cutout.parts))
    return [e for e in role.extras if shows_extra(e, shown) < 1 and (e.attributes or e.noun not in _TAKEN_FOR_GRANTED)]
