"""Everything that can be found wrong without a pack or a layout."""

from scenec.base.diagnostics import Diagnostic
from scenec.check.contradictions import find_contradictions
from scenec.check.names import check_names, with_implied_regions
from scenec.check.values import check_values
from scenec.check.variation import sample
from scenec.ir import Scene

__all__ = ["check", "check_names", "check_values", "with_implied_regions"]


def check(scene: Scene) -> list[Diagnostic]:
    """All diagnostics. Names and values are checked in every choice, contradictions in the seed's sample."""
    found = check_names(with_implied_regions(scene)) + check_values(scene)
    return found + find_contradictions(with_implied_regions(sample(scene)))
