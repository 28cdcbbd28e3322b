"""All that the page shows, as JSON."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from scenec.apps.watch.by_hand import resets
from scenec.apps.watch.compiling import Sheet
from scenec.apps.watch.files import shown
from scenec.apps.watch.listing import diagnostic_json, listing, on_its_words
from scenec.base.diagnostics import Diagnostic
from scenec.syntax import parse_leniently
from scenec.syntax.editing.pins import CAMERA, pins_by_owner

if TYPE_CHECKING:
    from scenec.apps.watch.watcher import Watcher

Json = dict[str, Any]

_REROLL_HINT = re.compile(r"--reroll '([^']+)'")
_MOST_REMEDIES = 4


def state_of(watcher: Watcher) -> Json:
    files, sheet, outcome = watcher.files, watcher.sheet, watcher.outcome
    diagnostics = list(outcome.diagnostics)
    for draft in (each.draft for each in outcome.sheets):
        diagnostics = [on_its_words(found, draft.scene, draft.said) if draft.said else found for found in diagnostics]
    diagnostics.sort(key=lambda d: (d.severity != "error", d.span.source.name, d.span.start))
    written = shown(sheet.scene_file, watcher.source(sheet.scene_file))
    scene = parse_leniently(written)[0] if files.is_english else sheet.draft.scene
    listings = [listing(written, False, scene, diagnostics)]
    if files.is_english:
        english = shown(files.given, watcher.source(files.given))
        listings.insert(0, listing(english, True, sheet.draft.said or sheet.draft.scene, diagnostics))
    pins = pins_by_owner(written)
    by_hand = list(resets(written))
    return {
        "file": files.given.name,
        "blank": outcome.is_blank,
        "failed": sheet.failed and not outcome.is_blank,
        "listings": listings,
        "diagnostics": [diagnostic_json(diagnostic) for diagnostic in diagnostics],
        "remedies": list(_remedies(diagnostics, by_hand))[:_MOST_REMEDIES] if sheet.failed else [],
        "pins": pins,
        "byHand": by_hand,
        "picture": sheet.picture.json() if sheet.picture and not outcome.is_blank else None,
        "page": min(watcher.current, len(watcher.sheets) - 1),
        "book": _book(watcher.plan.unit, watcher.sheets) if watcher.plan else None,
    }


def _remedies(diagnostics: Sequence[Diagnostic], by_hand: Sequence[str]) -> Iterator[Json]:
    """Yield the actions that may bring a picture back, for someone who will not open the .scene."""
    errors = [diagnostic for diagnostic in diagnostics if diagnostic.severity == "error"]
    for owner in dict.fromkeys(name for d in errors for name in _REROLL_HINT.findall(" ".join(d.hints))):
        yield {"label": f"Choose {owner} afresh", "action": {"action": "reroll", "owner": owner}}
    said = " ".join(text for d in errors for text in (d.message, *(span.text for span in (d.span, *d.related))))
    named = set(re.findall(r"[\w'-]+", said.lower()))
    named |= {CAMERA} if "zoom" in named else set()
    for owner in (owner for owner in by_hand if owner in named):
        yield {"label": f"Forget my changes to {owner}", "action": {"action": "reset", "owner": owner}}


def _book(unit: str, sheets: Sequence[Sheet]) -> Json:
    cast: dict[str, Json] = {}
    for number, picture in ((n, sheet.picture) for n, sheet in enumerate(sheets) if sheet.picture):
        for owner, character in picture.characters.items():
            if owner in picture.groups:
                first = {"label": picture.label(owner), "digest": picture.digest, "owner": owner, "pages": {}}
                cast.setdefault(character, first)["pages"][number] = owner
    pages = [{"words": s.words, "failed": s.failed, "digest": s.picture and s.picture.digest} for s in sheets]
    return {"unit": unit, "pages": pages, "cast": [{"id": name} | member for name, member in cast.items()]}
