"""Those who play a game together share its one ball."""

from __future__ import annotations

from scenec.base.records import replace
from scenec.ir import Object, Scene, Statement
from scenec.knowledge.deeds import TEAM_GAMES
from scenec.select.completion.implied import implied_by, related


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
        players, ball = replace(line, attributes=tuple(set(looks) - {game})), implied_by(line, noun)
        statements += [players, ball, replace(related(players, verb, ball), quoted=True)]
    return scene if len(statements) == len(scene.statements) else replace(scene, statements=tuple(statements))
