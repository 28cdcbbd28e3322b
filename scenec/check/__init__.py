"""Everything that can be found wrong without a pack or a layout."""

from scenec.check.contradictions import find_contradictions
from scenec.check.names import check_names, with_implied_regions
from scenec.check.values import check_values
from scenec.diagnostics import Diagnostic
from scenec.ir import Scene

__all__ = ["check", "with_implied_regions"]


def check(scene: Scene) -> list[Diagnostic]:
    scene = with_implied_regions(scene)
    found = check_names(scene) + check_values(scene)
    return found + find_contradictions(scene)
