"""Finding the facts that a person deleted from a .scene together with their records.

The file alone cannot tell them from facts that are new in the English, or that git dropped in a merge. So it is
compared with its earlier versions: the one that scenec last wrote here, and those in git. A person never adds a record,
so a file is a hand edit only of a version that had all its records.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from msgspec import Struct

from scenec.base.diagnostics import SceneError, Source
from scenec.base.guard import snapshot
from scenec.base.project import within_project
from scenec.driver.history import History
from scenec.driver.last_written import LastWritten, last_written
from scenec.driver.own_words import has_word
from scenec.edits.facts import facts_of, slot_of
from scenec.edits.renaming import named_as_before
from scenec.ir import Scene, Statement
from scenec.knowledge.learned.imagining import MARK, marked
from scenec.outputs.names import SUFFIXES
from scenec.outputs.png import provenance_of
from scenec.syntax.parser import parse_record
from scenec.syntax.printer import print_record
from scenec.syntax.record import records_in

Records = frozenset[str]
_NONE: Records = frozenset()


class Deletions(Struct, frozen=True):
    """Records that a .scene once had."""

    certain: Records = _NONE
    doubtful: Records | None = _NONE  # git may have taken these out; None if nothing is known of the file's past

    @property
    def statements(self) -> tuple[Statement, ...]:
        return _scene_of(self.certain).statements

    def may_include(self, said: Iterable[Statement]) -> bool:
        """Return whether any of these facts may have been deleted, for all that is known."""
        return any(self.doubtful is None or print_record(fact) in self.doubtful for fact in said)


class English(Struct, frozen=True):
    file: Path | None
    parser: str
    said: Scene
    is_unchanged: bool = False  # the .scene itself tells that it was last written from just this


def find_deletions(scene_file: Path, record: Iterable[Statement], english: English | None = None) -> Deletions:
    """Return what was deleted from a .scene that now has this record. With `english`, in earlier commits too."""
    records, last = frozenset(map(print_record, record)), last_written(scene_file)
    if last and last.records == records:
        return Deletions()
    since_written = last.records - records if last and records < last.records else _NONE
    history = History.of(scene_file)
    was_git_at_work = last and history and history.was_at_work_since(last.time_ns)
    sources = history.versions(history.heads()) if history and (was_git_at_work or not since_written) else {}
    heads = [records_in(source.text) for source in sources.values()]
    if not history or not heads:
        if last and english and since_written and last.once_had(records) and not _is_record_of(english.said, last):
            return Deletions(doubtful=since_written)  # both files have changed, as when they are put back from a copy
        return Deletions(since_written, _NONE if since_written else None)
    certain = _uncommitted(records, heads, since_written)
    known = since_written.union(*heads)
    doubtful = known - records - certain if records <= known and (certain or not history.is_shallow) else None
    if english:
        certain |= _committed(history, records, english)
    return Deletions(certain, doubtful)


def drawn_digest(scene_file: Path) -> str | None:
    """Return the digest of the scene from which the picture beside a .scene was drawn, if there is one."""
    picture = scene_file.with_suffix(SUFFIXES["image"])
    provenance = provenance_of(snapshot(picture) or b"") if within_project(picture, picture.parent) else None
    return provenance.scene if provenance else None


def _is_record_of(english: Scene, last: LastWritten) -> bool:
    origin = _scene_of(last.records)
    return facts_of(named_as_before(origin, english)) == facts_of(origin)


def _uncommitted(records: Records, heads: list[Records], since_written: Records) -> Records:
    """Return what was deleted since the last commit. `since_written` has gone since scenec wrote the file."""
    if len(heads) > 1:  # settling a conflict takes out only what one side lacks
        return frozenset.intersection(*heads) - records
    if records == heads[0]:  # as after a checkout
        return _NONE
    return since_written or (heads[0] - records if records < heads[0] else _NONE)


def _committed(history: History, records: Records, english: English) -> Records:
    """Return what a commit deleted from the .scene, although its English said it and has gone on saying it."""
    commits = history.commits()
    versions = history.versions(name for commit in commits for name in commit)
    held = {name: records_in(source.text) for name, source in versions.items()}
    found: set[str] = set()
    settled = set(records)  # for each record, the latest commit that touched it decides
    for commit, *parents in commits:
        if not parents or not all(name in held for name in (commit, *parents)):
            continue
        before = frozenset.intersection(*(held[name] for name in parents))
        ever = _NONE.union(*(held[name] for name in parents))
        lost = before - held[commit] - settled
        settled |= lost | (held[commit] - ever)
        if not _imagined(held[commit]):  # imagining was turned off
            lost -= _imagined(lost)
        if lost and held[commit] <= ever and (lost := _said_by(english.said, lost, ever)):
            for said in _earlier_readings(history, [commit, "HEAD"], english):
                lost = _said_by(said, lost, ever)
            found |= lost
    return frozenset(found)


def _earlier_readings(history: History, commits: list[str], english: English) -> list[Scene]:
    """Return what the English said in these commits. It is taken to imagine what it does now."""
    from scenec.english import to_scene

    imagined = marked(english.said)

    def reading(source: Source | None) -> Scene:
        try:
            said = to_scene(source, english.parser, partial(has_word, english.said))[0].statements if source else ()
        except SceneError:
            said = ()
        return Scene((*said, *(fact for fact in english.said.statements if fact in imagined)))

    sources = history.versions(commits, english.file) if english.file else {}
    return [reading(sources.get(commit)) for commit in commits]


def _said_by(english: Scene, lost: Records, origin: Records) -> Records:
    """Return those of the lost records whose facts the English has. `origin` is the record that they were part of."""
    english = named_as_before(old := _scene_of(origin), english)
    slots = {slot_of(said, english) for said in english.statements}
    return frozenset(print_record(said) for said in _scene_of(lost).statements if slot_of(said, old) in slots)


def _imagined(records: Records) -> Records:
    return frozenset(line for line in records if MARK.upper() in line)


def _scene_of(records: Records) -> Scene:
    return Scene(tuple(filter(None, map(parse_record, sorted(records)))))
