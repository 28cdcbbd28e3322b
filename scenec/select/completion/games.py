"""Those who play a game together share its one ball, and a sport brings its own gear."""

from __future__ import annotations

from scenec.base.records import replace
from scenec.ir import Object, Scene, Statement
from scenec.knowledge import lexicon
from scenec.knowledge.deeds import GEAR_BROUGHT, TEAM_GAMES
from scenec.knowledge.relations import kind_of
from scenec.select.completion.implied import implied_by, related, relations_of


def with_balls_shared(scene: Scene) -> Scene:
    """Return the scene with one ball for each group that plays such a game, unless it names a ball."""
    nouns = {thing.noun for thing in scene.objects}
    statements: list[Statement] = []
    for line in scene.statements:
        looks = line.attributes if isinstance(line, Object) and line.count != 1 else ()
        game = next((look for look in looks if look.value in TEAM_GAMES), None)
        if game is None or TEAM_GAMES[game.value][1] in nouns or not isinstance(line, Object):
            statements.append(line)
            continue
        verb, noun = TEAM_GAMES[game.value]
        players = replace(line, attributes=tuple(look for look in looks if look is not game))
        ball = implied_by(line, noun)
        statements += [players, ball, replace(related(players, verb, ball), quoted=True)]
    return scene if len(statements) == len(scene.statements) else replace(scene, statements=tuple(statements))


def without_own_gear(scene: Scene) -> Scene:
    """Return the scene without the poles of one who is on skis, since skiing is drawn with them."""
    brought = {
        (line.subject, GEAR_BROUGHT.get(lexicon.noun(scene.by_id[line.object.id].noun).category))
        for line in scene.relations
        if kind_of(line).seats and not line.negated
    }
    gone: set[Statement] = set()
    for thing in (thing for thing in scene.objects if thing == Object(thing.id, thing.noun, count=thing.count)):
        lines = relations_of(thing, scene) if thing.noun in GEAR_BROUGHT.values() else []
        if lines and all((line.subject, thing.noun) in brought and not line.negated for line in lines):
            gone |= {thing, *lines}
    return replace(scene, statements=tuple(line for line in scene.statements if line not in gone)) if gone else scene
