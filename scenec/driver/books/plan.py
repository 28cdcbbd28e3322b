"""What is asked of a book or a set of cards, and what is told of its making."""

from __future__ import annotations

from pathlib import Path

from msgspec import Struct

from scenec.base.diagnostics import Diagnostic

WORDS = ("under", "back", "none")
SCALES = ("same", "each")
ONE_SCALE = SCALES[0]
CARDS_A_PAGE, MOST_CARDS_A_PAGE = 6, 48


class Plan(Struct, frozen=True):
    is_story: bool  # or else cards
    words: str = "under"  # where they are printed; one of WORDS
    per_page: int = CARDS_A_PAGE
    workers: int | None = None  # None for all cores
    scale: str = ONE_SCALE  # of cards that have nothing in common; one of SCALES

    @property
    def unit(self) -> str:
        return "page" if self.is_story else "card"


class Progress(Struct, frozen=True):
    step: str = ""  # such as "page 3 of 12"
    written: tuple[Path, ...] = ()  # the files that changed
    diagnostics: tuple[Diagnostic, ...] = ()
    notes: tuple[str, ...] = ()

    @property
    def failed(self) -> bool:
        return any(diagnostic.severity == "error" for diagnostic in self.diagnostics)
