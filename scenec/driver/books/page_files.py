"""Which files belong to which page. A page's .scene quotes its words, so it is found again when the numbers shift."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from itertools import count
from pathlib import Path

from msgspec import Struct

from scenec.base.files import prune
from scenec.base.guard import Guard, Permit, snapshot
from scenec.base.inputs import Input
from scenec.base.project import within_project
from scenec.driver.owners import english_owner
from scenec.edits.facts import meaning_digest
from scenec.ir import Object, Relation, Scene, Statement
from scenec.outputs.names import SUFFIXES, default_path
from scenec.outputs.ownership import is_own_output
from scenec.syntax.parser import parse_record
from scenec.syntax.record import PAGE_MARK, records_in

_QUOTED = 240  # characters of a page's words
_ALIKE_IN_PLACE, _ALIKE_ELSEWHERE = 0.25, 0.65
_OWN_OUTPUT = Permit(is_own_output)
_COMPANIONS = (*SUFFIXES.values(), ".scene.bak")


def page_name(name: str, number: int) -> str:
    return f"{name}-{number:02}"


def page_mark(text: str, said: Scene) -> str:
    """Return the comment that tells whose .scene this is, and whether its English still says the same."""
    return f"# The page: {json.dumps(text[:_QUOTED], ensure_ascii=False)} ~{meaning_digest(said)}"


class Saved(Struct, frozen=True, eq=False):
    """A page's .scene from an earlier run."""

    path: Path
    words: tuple[str, ...]
    record: tuple[Statement, ...]


class PageFiles:
    """The pages in one folder. Those that have left the source wait in NAME.removed, in case they come back."""

    def __init__(self, folder: Path, name: str, given: Input) -> None:
        self.folder, self.name, self.aside = folder, name, folder / f"{name}.removed"
        self._given = given

    def scene_file(self, number: int) -> Path:
        return default_path(self.folder, page_name(self.name, number), "scene")

    def numbered(self, suffix: str, folder: Path | None = None) -> list[tuple[int, Path]]:
        """Return the pages' files of one kind, in the order of their numbers."""
        pattern = re.compile(rf"{re.escape(self.name)}-([0-9]{{2,3}}){'(-[0-9]+)?' * bool(folder)}{re.escape(suffix)}")
        folder = folder or self.folder
        paths = folder.iterdir() if folder.is_dir() and within_project(folder, self.folder) else ()
        return sorted((int(found[1]), path) for path in paths if (found := pattern.fullmatch(path.name)))

    def matched(self, pages: Sequence[tuple[str, Scene | None]]) -> tuple[dict[int, Saved], list[Saved]]:
        """Return the .scene of each page that has one, by its number, and those of pages that are gone."""
        saved, waiting = list(self._saved(None)), list(self._saved(self.aside))
        words = [_words(text[:_QUOTED]) for text, _ in pages]
        pairs: dict[int, Saved] = {}
        rivals: set[tuple[int, Saved]] = set()  # that stand between the same unchanged pages
        changes = SequenceMatcher(None, [old.words for old in saved], words, autojunk=False).get_opcodes()
        for change, start, end, first, last in changes:
            if change == "equal":
                pairs |= zip(range(first, last), saved[start:end], strict=True)
            else:
                rivals |= {(page, old) for page in range(first, last) for old in saved[start:end]}
        spare = [old for old in (*saved, *waiting[::-1]) if old not in pairs.values()]
        options = [
            (likeness, page, old)
            for page in range(len(pages))
            for old in (spare if page not in pairs else ())
            if (likeness := _likeness(words[page], pages[page][1], old))
            >= (_ALIKE_IN_PLACE if (page, old) in rivals else _ALIKE_ELSEWHERE if old in saved else 1)
        ]
        for _, page, old in sorted(options, key=lambda option: -option[0]):
            if page not in pairs and old not in pairs.values():
                pairs[page] = old
        gone = [old for old in saved if old not in pairs.values()]
        return {page + 1: old for page, old in pairs.items()}, gone

    def renumber(self, guard: Guard, matched: Mapping[int, Path], gone: Sequence[Path]) -> None:
        """Give each page's files its number. They go by way of NAME.removed, where a run that is cut off finds them."""
        moving = {number: path for number, path in matched.items() if path != self.scene_file(number)}
        for path in gone:
            _move(guard, path, self._unused(path), keeps_outputs=False)
        for number, path in moving.items():
            if path.parent != self.aside:
                moving[number] = self._unused(path)
                _move(guard, path, moving[number])
        for number, path in moving.items():
            if not self.scene_file(number).exists():
                self._clear(guard, self.scene_file(number))
                _move(guard, path, self.scene_file(number))
        prune(self.aside)

    def _saved(self, folder: Path | None) -> Iterator[Saved]:
        """Yield the .scene files that were made for pages. Any other is somebody's own, and is never moved."""
        for _, path in self.numbered(SUFFIXES["scene"], folder):
            content = (snapshot(path) or b"") if within_project(path, self.folder) else b""
            text = content.decode(json.detect_encoding(content), "replace")
            mark, records = (
                next(filter(None, map(PAGE_MARK.fullmatch, map(str.strip, text.split("\n")))), None),
                records_in(text),
            )
            if (mark or records) and not english_owner(path, self._given):
                yield Saved(
                    path, _words(mark["words"] if mark else ""), tuple(filter(None, map(parse_record, sorted(records))))
                )

    def _unused(self, scene_file: Path) -> Path:
        stems = (scene_file.stem + f"-{number}" * (number > 1) for number in count(1))
        free = next(stem for stem in stems if not any((self.aside / f"{stem}{end}").exists() for end in _COMPANIONS))
        return default_path(self.aside, free, "scene")

    def _clear(self, guard: Guard, scene_file: Path) -> None:
        """Make way at a number that has no .scene, where a lock or outputs of some earlier page may still lie."""
        if default_path(self.folder, scene_file.stem, "lock").exists():
            _move(guard, scene_file, self._unused(scene_file), keeps_outputs=False)
        for suffix in _COMPANIONS:
            guard.delete(scene_file.with_name(scene_file.stem + suffix), _OWN_OUTPUT)


def _move(guard: Guard, scene_file: Path, place: Path, keeps_outputs: bool = True) -> None:
    """Move a .scene and the files of its name. One that finds another's file in its new place stays where it is."""
    for suffix in _COMPANIONS:
        path, target = (each.with_name(each.stem + suffix) for each in (scene_file, place))
        if path.is_file() and not target.exists() and (keeps_outputs or not guard.delete(path, _OWN_OUTPUT)):
            guard.set_aside(path, target)


def _words(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\w+", text.casefold()))


def _facts(statements: Sequence[Statement]) -> set[Statement]:
    return {said for said in statements if isinstance(said, Object | Relation)}


def _likeness(words: tuple[str, ...], said: Scene | None, old: Saved) -> float:
    """Return 1 or more for the same words, and less for fewer words and facts in common."""
    facts, before = (_facts(statements) for statements in (said.statements if said else (), old.record))
    of_facts = len(facts & before) / max(1, len(facts | before))
    of_words = SequenceMatcher(None, words, old.words, autojunk=False).ratio()
    return 1 + of_facts if words == old.words else 0.7 * max(of_words, of_facts) + 0.29 * min(of_words, of_facts)
