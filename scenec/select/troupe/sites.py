"""Where a deed is done: what its thing rests on, and the table, sink or stove that the actor is said to be at."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from scenec.base.records import replace
from scenec.knowledge.actions import Action
from scenec.knowledge.actions.rows import Part as Directions
from scenec.select.troupe.deeds import Players
from scenec.select.troupe.floor_plan import FloorPlan
from scenec.select.troupe.props import nouns_of

_AT_AN_END, _AT_A_CORNER = 72, 125  # the turns of those who sit there, facing the right
_MOST_BEHIND = 3  # who sit along the far side of a table


def things_at_hand(plan: FloorPlan, who: str) -> list[str]:
    """The things that someone, or their seat, is said to be at or near."""
    own = [name for name in plan.line_of(who)[:2] if name == who or plan.actors[who].role.stance != "at"]
    found = [parent for name in own if (parent := plan.parent(name)) and plan.actors[name].role.stance == "at"]
    for link in (link for link in plan.links if link.kind.close and not link.statement.negated):
        found += [b if a in own else a for a, b, _ in link.triples if (a in own) != (b in own)]
    return [name for name in dict.fromkeys(found) if not plan.actors[name].role.is_alive]


def fellows_of(plan: FloorPlan, name: str | None) -> list[str]:
    """The members of its group."""
    return [each for each, actor in plan.actors.items() if name and actor.role.thing is plan.actors[name].role.thing]


def sites_for(plan: FloorPlan, players: Players) -> Iterator[str]:
    """The things that might be the deed's site, the likeliest first."""
    if "site" in players:
        yield players["site"]
    elif site := beneath(plan, players):
        yield site
    else:
        yield from (name for name in things_at_hand(plan, players["who"]) if name not in players.values())


def beneath(plan: FloorPlan, players: Players) -> str | None:
    """What the deed's thing is on or in, unless that is the actor's seat too."""
    what = players.get("what")
    site = plan.parent(what) if what and plan.actors[what].role.stance in ("on", "in", "riding") else None
    return None if site in plan.line_of(players["who"]) and not _is_stood_at(plan, players["who"], site) else site


def with_its_dish(plan: FloorPlan, players: Players) -> Players:
    """The players, with the plate or pot in place of the food that is in it."""
    players = dict(players)
    while (site := beneath(plan, players)) and plan.is_small(site) and site not in players.values():
        players["what"] = site
    return players


def will_do(plan: FloorPlan, name: str, part: Directions) -> bool:
    """Whether a thing is one that the part asks for."""
    wanted = {part.implied, *part.nouns} - {""}
    return not wanted or not wanted.isdisjoint(nouns_of(plan.actors[name]))


def at_a_place(row: Action, number: int, sitters: Collection[str]) -> tuple[Action, int]:
    """The row for one of several who sit at its site, and the side that they face: 1 for the right, -1 for the left.

    The table's long side is toward the camera. Its ends fill first, then its far side, and last its near corners.
    """
    assert row.site
    assert row.site.place
    behind = min(len(sitters) - 2, _MOST_BEHIND)
    if 2 <= number < 2 + behind:
        put, view, side = ((2 * (number - 2) + 1) / behind - 1, 0.0, -1.0), 0, 1
    else:
        is_at_an_end, side = number < 2, -1 if (number - behind * (number >= 2)) % 2 else 1
        put, view = ((-1.0, 0.0, -0.1), _AT_AN_END) if is_at_an_end else ((-0.7, 0.0, 1.0), _AT_A_CORNER)
    place = replace(row.site.place, put=put, turn=-view)
    return replace(row, site=replace(row.site, place=place), view=view), side


def _is_stood_at(plan: FloorPlan, who: str, site: str | None) -> bool:
    return any(plan.parent(name) == site and plan.actors[name].role.stance == "at" for name in plan.line_of(who))
