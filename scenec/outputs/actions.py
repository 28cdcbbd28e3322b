"""Who does what in a picture, by the ids of their labels."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from scenec.base.diagnostics import Diagnostic
from scenec.ir import Scene
from scenec.layout.placed import Layout
from scenec.outputs.graph import Json
from scenec.outputs.labels import triplets_of

_DOINGS = ("action", "pose")  # keys of attributes
_TO = " to"  # ends the second of the two relations that tell an action of three


def actions_of(layout: Layout, shown: Scene, instances: list[Json], warnings: Sequence[Diagnostic]) -> Iterator[Json]:
    """Yield `who` and `action`, with `what` and `to` where it has those. One that was warned of is left out."""
    ids = {instance["name"]: instance["id"] for instance in instances}
    for role in (actor.role for actor in layout.cast.actors if actor.role.name in ids):
        looks = shown.by_id[role.thing.id].attributes if role.thing.id in shown.by_id else ()
        yield from ({"who": ids[role.name], "action": look.value} for look in looks if look.key in _DOINGS)
    doubted = {warning.span for warning in warnings}
    lines = [line for line in shown.relations if line.quoted]
    verbs = {line.name for line in lines} - {line.name for line in lines if line.span in doubted}
    done = [triplet for triplet in triplets_of(layout, instances) if triplet["relation"] in verbs]
    objects = {(triplet["subject"], triplet["relation"]): triplet["object"] for triplet in done}
    for who, verb, what in (triplet.values() for triplet in done):
        if not (verb.endswith(_TO) and (who, verb.removesuffix(_TO)) in objects):
            receiver = objects.get((who, verb + _TO))
            yield {"who": who, "action": verb, "what": what} | ({"to": receiver} if receiver else {})
