"""Naming the objects of new English after those of its .scene, so that each edit stays on its own object."""

from __future__ import annotations

from collections.abc import Collection

from scenec.base.diagnostics import Diagnostic, SceneError, error
from scenec.base.records import replace
from scenec.edits.facts import Facts, facts_of
from scenec.edits.matching import Matching
from scenec.edits.renaming import renamed, stem_of, with_unused_names
from scenec.ir import Object, Relation, Scene
from scenec.syntax.printer import print_statement

_MOST_CANDIDATES = 5
_MOST_FACTS_SHOWN = 3
_MOST_DOUBTS = 10


def named_after(origin: Scene, edited: Scene, english: Scene) -> Scene:
    """Return the English under the names that the .scene uses. Raises SceneError if an edit could go astray.

    `origin` is what the English said when `edited` was last written.
    """
    if origin == english:
        return english
    old = _with_undeclared(origin, edited, english)
    names = _names_of_old_objects(old, edited, english, _edited_objects(origin, edited))
    names |= _names_of_objects_added_by_hand(old, edited, english, names)
    return renamed(english, with_unused_names(english, names, {*old.by_id, *edited.by_id}))


def _with_undeclared(origin: Scene, edited: Scene, english: Scene) -> Scene:
    """Return the origin with a declaration for each object that it only relates, as a merge in git may leave it."""
    nouns = {stem_of(thing.id): thing.noun for thing in english.objects}
    used = dict.fromkeys(ref.id for relation in origin.relations for ref in relation.refs)
    missing = [name for name in used if name not in origin.by_id and stem_of(name) != name]
    guesses = (Object(name, nouns[stem_of(name)]) for name in missing if stem_of(name) in nouns)
    return replace(origin, statements=(*origin.statements, *(edited.by_id.get(guess.id, guess) for guess in guesses)))


def _edited_objects(origin: Scene, edited: Scene) -> set[str]:
    """Return the ids that a person has changed, deleted, related, commented on or chosen."""
    before, after = facts_of(origin), facts_of(edited)
    names = {name for slot in {*before, *after} if before.get(slot) != after.get(slot) for name in slot.names}
    marks = {said: said.remark for said in origin.statements}
    for statement in (s for s in edited.statements if s.comments or s.remark not in ("", marks.get(s))):
        names |= {ref.id for ref in statement.refs} if isinstance(statement, Relation) else set()
        names |= {statement.id} if isinstance(statement, Object) else set()
    return names | {thing.id for thing in edited.objects if stem_of(thing.id) == thing.id}


def _names_of_old_objects(old: Scene, edited: Scene, english: Scene, touched: set[str]) -> dict[str, str]:
    """Return English id to old id. What the English said before decides, and failing that what the .scene says."""
    deleted = {thing.id for thing in old.objects if thing.id not in edited.by_id}
    order = sorted(old.by_id, key=lambda name: (name in deleted, name not in touched))

    def doubts(matching: Matching) -> list[tuple[str, list[str]]]:
        return [(name, ids) for name in order if name in touched and (ids := matching.candidates(name, deleted))]

    matching = Matching(old, english, order=order)
    if first_doubts := doubts(matching)[:_MOST_DOUBTS]:
        # Any edit makes an object unlike the English, so being unchanged is no evidence here.
        matching = Matching(
            _as_edited(old, edited, deleted), english, matching.sure_pairs, order, favour_unchanged=False
        )
        if doubts(matching):
            raise SceneError(*(_doubt(name, ids, edited, english) for name, ids in first_doubts))
    return {new_id: old_id for old_id, new_id in matching.pairs.items()}


def _as_edited(old: Scene, edited: Scene, deleted: Collection[str]) -> Scene:
    """Return the old objects as the .scene has them now, and those that were deleted as they were."""
    now = {thing.id: thing for thing in edited.objects}
    objects = [now.get(thing.id, thing) for thing in old.objects]
    lost = (relation for relation in old.relations if any(ref.id in deleted for ref in relation.refs))
    return Scene((*objects, *edited.relations, *lost))


def _doubt(name: str, candidates: list[str], edited: Scene, english: Scene) -> Diagnostic:
    things = [english.by_id[candidate] for candidate in candidates[:_MOST_CANDIDATES]]
    line = edited.by_id.get(name)
    question = "which object it is in the new English" if len(things) > 1 else "whether the new English still has it"
    message = f"{name} was {'edited in' if line else 'deleted from'} the .scene, and it is unclear {question}"
    hints = [f"it may be the {thing.noun} at {thing.span!r}: {_facts_about(thing.id, english)}" for thing in things]
    hints += [f"or one of {len(candidates) - len(things)} more"] * (len(candidates) > len(things))
    remedy = "say in the .scene what the English now says of it and of no other, or delete the object that has gone"
    force = "or use --force to replace the .scene with what the English says (a backup is kept)"
    return error((line or edited).span, message, *hints, remedy, force, related=[thing.span for thing in things])


def _facts_about(name: str, english: Scene) -> str:
    """Return what the English says of one object, with nouns for names, as its names are not those of the .scene."""
    thing = english.by_id[name]
    nouns = {other.id: "it" if other is thing else other.noun for other in english.objects}
    relations = tuple(r for r in english.relations if any(ref.id == name for ref in r.refs))[:_MOST_FACTS_SHOWN]
    said = [print_statement(relation) for relation in renamed(Scene(relations), nouns).statements]
    return "; ".join([print_statement(thing).partition(": ")[2], *said])


def _names_of_objects_added_by_hand(old: Scene, edited: Scene, english: Scene, names: dict[str, str]) -> dict[str, str]:
    """Return English id to .scene id, where the English has come to say what a person had already written."""
    own = {thing.id for thing in edited.objects if thing.id not in old.by_id}
    newcomers = [thing.id for thing in english.objects if thing.id not in names]
    if not own or not newcomers:
        return {}
    known = {old_id: new_id for new_id, old_id in names.items() if isinstance(edited.by_id.get(old_id), Object)}
    mine = _only(edited, {*own, *known})
    pairs = Matching(mine, _only(english, {*newcomers, *known.values()}), known).pairs
    guesses = {new_id: old_id for old_id, new_id in pairs.items() if old_id in own}
    said = facts_of(renamed(english, with_unused_names(english, names | guesses, edited.by_id)))
    written = facts_of(edited)
    return {new_id: name for new_id, name in guesses.items() if are_one_object(name, written, said)}


def are_one_object(name: str, first: Facts, second: Facts) -> bool:
    """Return whether two newcomers of one name are one: nothing differs, and they share a relation or have none."""
    mine, yours = ({slot: values for slot, values in f.items() if name in slot.names} for f in (first, second))
    shared = mine.keys() & yours.keys()
    counts = ({values for slot, values in facts.items() if slot.key == "count"} for facts in (mine, yours))
    if any(mine[slot] != yours[slot] for slot in shared) or next(counts) != next(counts):
        return False
    if any(slot.kind == "relation" for slot in {*mine, *yours}):
        return any(slot.kind == "relation" for slot in shared)
    return all(slot.kind == "pin" for slot in mine.keys() ^ yours.keys())


def _only(scene: Scene, names: Collection[str]) -> Scene:
    return replace(scene, statements=tuple(s for s in scene.statements if not isinstance(s, Object) or s.id in names))
