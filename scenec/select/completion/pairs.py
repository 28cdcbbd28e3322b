"""Some shoes are a pair of them, and a row of shoes is several pairs."""

from __future__ import annotations

from scenec.base.records import replace
from scenec.ir import Object, Scene, Statement
from scenec.knowledge import lexicon
from scenec.knowledge.things import comes_in_pairs

_PAIRS_IN_A_ROW = 3


def with_pairs_whole(scene: Scene) -> Scene:
    singled_out = {ref.id for line in scene.relations for ref in line.refs if ref.members}

    def paired(line: Statement) -> Statement:
        is_vague = isinstance(line, Object) and line.count == "some" and line.id not in singled_out
        if not (isinstance(line, Object) and is_vague and comes_in_pairs(lexicon.noun(line.noun))):
            return line
        return replace(line, count=2 * (_PAIRS_IN_A_ROW if line.arrange else 1))

    lines = tuple(map(paired, scene.statements))
    return scene if lines == scene.statements else replace(scene, statements=lines)
