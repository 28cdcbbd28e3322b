"""The colours that the renderer can give an asset which lacks them."""

from __future__ import annotations

from collections.abc import Sequence

from scenec.assets.records import Cutout, Solid
from scenec.knowledge import lexicon
from scenec.knowledge.colours import PAINTS, SHADES, TONES
from scenec.knowledge.lexicon import Noun
from scenec.knowledge.paintwork import MADE, TRIM, further_parts
from scenec.knowledge.things import is_person
from scenec.stage.display import Paint


def can_paint(colour: str, noun: Noun, record: Cutout | Solid | None = None) -> bool:
    return colour in PAINTS and not is_person(noun) and (record is None or record.recolor)


def paints_needed(asked: Sequence[str], noun: Noun, record: Cutout | Solid) -> list[Paint | None]:
    """The colours that must share the asset's body; None is the one that it has. Empty when it is right as it is."""
    wanted = {plain: word for word in asked if can_paint(plain := lexicon.same_attribute(word), noun, record)}
    words = (*record.attributes, *lexicon.noun(record.noun).implies)
    own = [lexicon.same_attribute(word) for word in words if lexicon.attribute_key(word) == "color"]
    if len(wanted) == 1 and _is_in_doubt(next(iter(wanted.values())), set(own), noun, record):
        return [paint_of(*wanted.values())]
    if not wanted or (own and own[0] in wanted and wanted.keys() <= set(own)):
        return []
    missing = [plain for plain in wanted if plain not in own[1:]] or list(wanted)[:1]
    return [None if plain in own[:1] else paint_of(wanted[plain]) for plain in missing]


def _is_in_doubt(word: str, own: set[str], noun: Noun, record: Cutout | Solid) -> bool:
    """Return whether it needs that one colour painted on, even if it has it among its own."""
    if noun.kind == "animal":  # a pied coat is not of its first colour
        return len(own) > 1
    if noun.kind in MADE and _is_another_tone(word, record):
        return True
    if isinstance(record, Solid):
        return noun.kind != "plant" and _has_further_parts(noun, record)
    return _is_motley(noun, lexicon.same_attribute(word), own)


def _is_another_tone(word: str, record: Cutout | Solid) -> bool:
    """Return whether it is a word such as "turquoise" or "pale blue", which a plain blue one does not show."""
    return (word in TONES or word.partition(" ")[0] in SHADES) and word not in record.attributes


def _is_motley(noun: Noun, asked: str, own: set[str]) -> bool:
    """Return whether a made thing's other colours leave the asked one in doubt. On white, only a livery does."""
    is_doubted = noun.kind == "vehicle" if asked in TRIM else noun.kind in MADE
    return is_doubted and not own <= {asked, *TRIM}


def _has_further_parts(noun: Noun, solid: Solid) -> bool:
    """Return whether too little of it is of its own first colour, for one that is asked to be so."""
    return not further_parts(noun).isdisjoint(part.name for part in solid.parts)


def paint_of(word: str) -> Paint:
    """The sRGB of a colour word, which may begin with a shade: "dark green"."""
    if word in TONES:
        return TONES[word]
    shade, _, rest = word.partition(" ")
    toward, share = SHADES.get(shade, (0, 0.0))
    red, green, blue = (
        round(level + share * (toward - level)) for level in TONES.get(rest, PAINTS[lexicon.same_attribute(word)])
    )
    return red, green, blue
