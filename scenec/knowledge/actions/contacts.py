"""What a row asks of each body: which hands it needs, and whom it touches."""

from __future__ import annotations

from scenec.knowledge.actions.anchors import split
from scenec.knowledge.actions.rows import Action, Hand, Part, Role

BETWEEN = "between"


def hands_of(part: Part) -> dict[str, Hand]:
    """The hands that it directs, by side: l or r."""
    return {side: hand for side, hand in (("l", part.left_hand), ("r", part.right_hand)) if hand}


def is_aimed(hand: Hand) -> bool:
    """Whether it only points or reaches toward its spot, and touches nothing."""
    return bool(hand.toward) and hand.shape in ("point", "spread")


def touches(part: Part, *roles: str) -> bool:
    """Whether a hand, the face or the weight of a part's player is on one of these."""
    spots = (
        *(hand for hand in hands_of(part).values() if hand.shape != "point" or not hand.toward),
        part.touch,
        part.rests,
    )
    return any(spot and spot.at.partition(".")[0] in roles for spot in spots)


def has_contact(action: Action, role: Role) -> bool:
    """Whether the actor touches the player of that role, with a hand or a tool, or it touches anyone."""
    tools = (name for name, part in action.parts.items() if part.place and split(part.place.at)[0] == role)
    return touches(action.who, role, BETWEEN, *tools) or touches(action.parts[role], *action.parts, BETWEEN)


def needs_a_partner(action: Action) -> bool:
    """Whether it takes a second person, so that two who are each said to do it, do it together."""
    partner = action.what
    return partner is not None and not (partner.optional or partner.implied) and partner.kind == "person"


def stays_down(part: Part) -> bool:
    """Whether its player is left on the ground, and not taken up."""
    return part.place is None or part.place.grounded or (part.place.at == "ground" and not part.place.by[1])


def is_tipped(part: Part) -> bool:
    """Whether its thing is tilted, opened or bitten, as only a solid can be."""
    return part.opened or part.bitten or bool(part.place and (part.place.pitch or part.place.roll))


def hands_in_use(action: Action, role: Role) -> frozenset[str]:
    """The sides of the hands without which it would not be that action. The swing of a walker's arm is no such."""
    hands = hands_of(action.parts[role])
    spots = [part.place for part in action.parts.values() if part.place]
    anchors = {split(spot.at) for spot in (*spots, *(line.start for line in action.lines))}
    used = {
        side
        for side, hand in hands.items()
        if hand.at == BETWEEN
        or split(hand.at)[0] not in (None, role)
        or not anchors.isdisjoint({(role, f"palm_{side}"), (None if role == "who" else role, f"palm_{side}")})
    }
    is_a_gesture = role == "who" and action.seated and not used
    return frozenset(hands if is_a_gesture else used)
