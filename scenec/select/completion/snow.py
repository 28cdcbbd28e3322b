"""Snow in a street or a wood lies on that place, and is no place of its own."""

from __future__ import annotations

from collections.abc import Mapping

from scenec.base.records import replace
from scenec.ir import Attribute, Object, Option, Place, Relation, Scene, Statement
from scenec.knowledge import lexicon
from scenec.knowledge.conditions import WINTER, is_snowed_on
from scenec.knowledge.places import SNOW, WATERS


def with_snow_fallen(scene: Scene) -> Scene:
    """Return the scene in winter and without its snow, if it names ground of another kind too."""
    snow = next((place for place in scene.places if place.noun == SNOW and place.kind == "region"), None)
    others = (lexicon.noun(place.noun) for place in scene.places)
    if snow is None or scene.option("background") or scene.value("season", WINTER) != WINTER:
        return scene
    if not any(is_snowed_on(noun) and SNOW not in noun.places and noun.category not in WATERS for noun in others):
        return scene
    season = [] if scene.option("season") else [Option("season", WINTER, span=snow.span)]
    season += [] if scene.option("weather") else [Option("weather", SNOW, span=snow.span)]
    done = {line.subject.id: line for line in scene.relations if line.quoted and line.object.id == snow.id}
    kept = (_doing(line, done) for line in scene.statements if not _is_about(line, snow))
    return replace(scene, statements=(*kept, *season))


def _doing(line: Statement, done: Mapping[str, Relation]) -> Statement:
    """Whoever does something to the snow does it still."""
    if not isinstance(line, Object) or line.id not in done:
        return line
    action = Attribute("action", f"{done[line.id].name} {SNOW}", span=done[line.id].span)
    return replace(line, attributes=(*line.attributes, action))


def _is_about(line: Statement, snow: Place) -> bool:
    return line is snow or (isinstance(line, Relation) and any(ref.id == snow.id for ref in line.refs))
