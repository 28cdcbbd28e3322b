"""Merging English into the .scene that is there, whatever a person or git has done to its records."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from scenec.base.diagnostics import SceneError, error
from scenec.base.records import replace
from scenec.check.variation import sample
from scenec.driver.deletions import Deletions, English, drawn_digest, find_deletions
from scenec.edits.facts import facts_of, meaning_digest
from scenec.edits.merge import Merged, merge
from scenec.edits.origin import descends_from, origin_of, with_current_record, with_mended_record, with_restored_record
from scenec.ir import Scene, Statement
from scenec.syntax.printer import print_statement

_MOST_FACTS_NAMED = 8


def merged_with_file(edited: Scene, scene_file: Path, english: English) -> tuple[Merged, tuple[str, ...]]:
    """Return the merge of the English with a .scene, and notes on facts that the file had no record of."""
    is_recorded = set(english.said.statements) <= set(edited.record)
    deletions = Deletions() if is_recorded else find_deletions(scene_file, edited.record, english)
    lost = deletions.statements
    if english.is_unchanged:
        lost, deletions = tuple(said for said in english.said.statements if said not in edited.record), Deletions()
    edited = with_mended_record(edited, english.said, lost)
    if not lost and deletions.doubtful is None and (lost := _lost_since_drawn(edited, scene_file, english.said)):
        deletions = Deletions()
    lost = lost if descends_from(edited, lost) else ()
    merged = _merged(with_restored_record(edited, lost), english)
    notes = []
    if left_out := [said for said in lost if said in merged.left_out]:
        notes.append(f"deleted from {scene_file}, and so left out: {_listed(left_out)} (write a line to have it back)")
    if deletions.may_include(merged.added):
        how = "to leave a fact out, delete its line and keep its #= line"
        notes.append(f"added to {scene_file} from the English: {_listed(merged.added)} ({how})")
    return merged, tuple(notes)


def with_whole_record(scene: Scene, scene_file: Path) -> Scene:
    """Return a scene that was just parsed, with the records that are known to have been deleted from its file."""
    scene = with_current_record(scene)
    lost = find_deletions(scene_file, scene.record).statements
    return with_restored_record(scene, lost) if lost and descends_from(scene, lost) else scene


def _merged(edited: Scene, english: English) -> Merged:
    origin = origin_of(edited)
    if origin is None and facts_of(edited) != facts_of(_with_options_of(edited, english.said)):
        message = f"this file was not compiled from {english.said.span.source.name}, or lost its #= lines, so it stays"
        hint = "use --force to replace it (a backup is kept), or -o for another name"
        raise SceneError(error(edited.span, message, hint))
    return merge(origin or english.said, edited, english.said)


def _lost_since_drawn(edited: Scene, scene_file: Path, said: Scene) -> tuple[Statement, ...]:
    """Return the English that has no record, if the picture shows that it has been compiled before."""
    drawn = drawn_digest(scene_file)
    if drawn == _digest(_with_options_of(edited, said)) and set(edited.record) <= set(said.statements):
        return tuple(fact for fact in said.statements if fact not in edited.record)
    if not (drawn and edited.record):
        return ()
    try:
        merged = merge(Scene(edited.record), edited, said)
    except SceneError:
        return ()
    return merged.added if drawn == _digest(merged.scene) else ()


def _digest(scene: Scene) -> str:
    return meaning_digest(sample(scene))


def _with_options_of(edited: Scene, said: Scene) -> Scene:
    keys = {option.key for option in edited.options}
    replaced = {option for option in said.options if option.key in keys}
    return replace(said, statements=(*edited.options, *(fact for fact in said.statements if fact not in replaced)))


def _listed(facts: Sequence[Statement]) -> str:
    more = len(facts) - _MOST_FACTS_NAMED
    return "; ".join(map(print_statement, facts[:_MOST_FACTS_NAMED])) + f" and {more} more" * (more > 0)
