"""The origin of a compiled .scene: what its English said when it was last written.

It is kept in the file's record (see `scenec.syntax.record`). Record 1 was one packed comment, which is still read.
"""

from __future__ import annotations

import base64
import zlib
from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

from scenec.base import limits
from scenec.base.diagnostics import SceneError, Source, error
from scenec.base.records import replace
from scenec.edits.comments import all_comments
from scenec.edits.facts import slot_of
from scenec.edits.renaming import named_as_before
from scenec.ir import Option, Scene, Statement
from scenec.syntax import parse, parse_leniently
from scenec.syntax.parser import parse_record
from scenec.syntax.printer import print_record
from scenec.syntax.record import is_frame, is_newer_opening, split_record

_PACKED_LEAD = "# Compiled from English. Edit freely, but keep this line, which lets edits merge:"
_PACKED_MARK = "origin1:"
_FORCE = "or use --force to replace the file with what the English says (a backup is kept)"


class _Packed(NamedTuple):
    comment: str
    rest: str  # what a person wrote in that comment
    said: tuple[Statement, ...]


def read_origin(source: Source) -> Scene | None:
    """Return what the English said, or None if the file was not compiled from English."""
    return origin_of(with_current_record(parse_leniently(source)[0]))


def origin_of(scene: Scene) -> Scene | None:
    """Return the scene's record as a scene, or None if it has none."""
    return Scene(scene.record, span=scene.span) if scene.record else None


def with_origin(scene: Scene, english: Scene) -> Scene:
    """Return the scene with a record that the English says `english`."""
    return replace(scene, record=english.statements)


def with_current_record(scene: Scene) -> Scene:
    """Return a scene that was just parsed, with any record of format 1 moved from its comments to its record."""
    comments = all_comments(scene)
    if newer := next(filter(is_newer_opening, comments), None):
        raise _error(scene, newer, "this record of the English is from a newer scenec", f"upgrade scenec, {_FORCE}")
    packed = list(_packed_records(scene, comments))
    if not packed:
        return scene
    said = [statement for line in packed for statement in line.said]
    if scene.record:  # git has merged a branch of each format; the old record speaks for the lines that have no other
        slots = {slot_of(s, scene) for s in scene.statements} - {slot_of(s, scene) for s in scene.record}
        said = [statement for statement in said if slot_of(statement, scene) in slots]
    rests = {line.comment: line.rest for line in packed}
    record = tuple(dict.fromkeys((*scene.record, *said)))
    return replace(_with_comments_changed(scene, lambda comment: rests.get(comment, comment)), record=record)


def with_restored_record(scene: Scene, lost: Collection[Statement]) -> Scene:
    """Return the scene with records that it has lost, except where it has another on the same matter."""
    whole = Scene((*lost, *scene.record))
    taken = {slot_of(said, whole) for said in scene.record}
    record = (*scene.record, *(said for said in lost if slot_of(said, whole) not in taken))
    return replace(_with_comments_changed(scene, lambda comment: "" if is_frame(comment) else comment), record=record)


def descends_from(scene: Scene, lost: Collection[Statement]) -> bool:
    """Return whether a scene is an edit of the one that had these records, and not written anew in its place."""
    if scene.record or any(map(is_frame, all_comments(scene))):
        return True
    facts = {statement for statement in scene.statements if not isinstance(statement, Option)}
    return 2 * len(facts.intersection(lost)) > len(facts)


def with_mended_record(scene: Scene, english: Scene, lost: Collection[Statement] = ()) -> Scene:
    """Return the scene with the records restored that a search and replace has changed.

    A changed record keeps its checksum, by which it is found again among the `lost` or in what the English says.
    """
    changed = {comment: said for comment in all_comments(scene) if (said := parse_record(comment))}
    if not changed:
        return scene
    renumbered = named_as_before(Scene((*scene.record, *changed.values())), english)
    unrecorded = (said for said in (*english.statements, *renumbered.statements, *lost) if said not in scene.record)
    by_checksum = {(type(said), _checksum_in(print_record(said))): said for said in unrecorded}
    found = {comment: by_checksum.get((type(said), _checksum_in(comment))) for comment, said in changed.items()}
    unsound = [line for line, said in found.items() if not said and _stands_for_a_line(changed[line], scene)]
    if unsound:
        message = "this record of the English was changed, so edits to its line cannot be merged"
        raise _error(scene, unsound[0], message, f"undo the change to this line, {_FORCE}")
    mended = _with_comments_changed(scene, lambda comment: "" if found.get(comment) else comment)
    return replace(mended, record=(*scene.record, *filter(None, found.values())))


def _stands_for_a_line(said: Statement, scene: Scene) -> bool:
    """Return whether the scene has a line on this matter, and no sound record of it. If not, it is only a comment."""
    slot = slot_of(said, scene)
    return _fills(scene.statements, slot, scene) and not _fills(scene.record, slot, scene)


def _fills(statements: Collection[Statement], slot: object, scene: Scene) -> bool:
    return any(slot_of(statement, scene) == slot for statement in statements)


def _checksum_in(comment: str) -> str:
    return (split_record(comment) or ("", ""))[1]


def _packed_records(scene: Scene, comments: list[str]) -> Iterator[_Packed]:
    """Yield the records of format 1. Where the file has a record already, a comment that quotes one is a comment."""
    has_record = bool(scene.record) or any(comment.startswith(_PACKED_LEAD) for comment in comments)
    for comment in (comment for comment in comments if _PACKED_MARK in comment):
        lead, _, data = comment.rpartition(_PACKED_MARK)
        is_ours = lead.startswith(_PACKED_LEAD)
        if said := _unpacked(data) if is_ours or not has_record else None:
            own_words = lead.removeprefix(_PACKED_LEAD).strip()
            yield _Packed(comment, f"# {own_words}" if is_ours and own_words else own_words, said)
        elif is_ours and not scene.record:
            message = "this record of the English is damaged, so edits cannot be merged"
            raise _error(scene, comment, message, f"restore the line, {_FORCE}")


def _unpacked(data: str) -> tuple[Statement, ...] | None:
    try:
        unpacker = zlib.decompressobj()
        text = unpacker.decompress(base64.b64decode(data, "-_", validate=True), 8 * limits.SOURCE_BYTES).decode()
        return parse(Source("<record>", text)).statements if unpacker.eof else None
    except (ValueError, zlib.error, SceneError):
        return None


def _with_comments_changed(scene: Scene, change: Callable[[str], str]) -> Scene:
    def changed(comments: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(filter(None, map(change, comments)))

    statements = tuple(replace(s, comments=changed(s.comments), remark=change(s.remark)) for s in scene.statements)
    return replace(scene, statements=statements, header=changed(scene.header), footer=changed(scene.footer))


def _error(scene: Scene, comment: str, message: str, hint: str) -> SceneError:
    source = scene.span.source
    start = source.text.find(comment)
    return SceneError(error(source.span(start, start + len(comment)), message, hint))
