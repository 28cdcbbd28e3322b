"""Comparisons of size and of number: the biggest bear, more apples than pears."""

from collections import defaultdict

from scenec.base.records import replace
from scenec.english.interpret.memory import RECENT, Memory
from scenec.english.interpret.world import Fact, Thing, World
from scenec.english.parse.phrases import Phrase
from scenec.english.parse.quantities import count_of, is_number
from scenec.knowledge import comparisons
from scenec.knowledge.states import FULLNESS


def lead_of(phrase: Phrase) -> int | None:
    """How many more than some others the phrase asks for: 3 for "three more apples"; None if it compares nothing."""
    lead = next((comparisons.MORE[word.text] for word in phrase.words if word.text in comparisons.MORE), None)
    said = count_of([word.text for word in phrase.words if is_number(word.text)])
    return (said if lead > 0 else -said) if lead and isinstance(said, int) else lead


def compare_counts(memory: Memory, group: Thing, other: Thing, lead: int, ratio: float = 1) -> None:
    """Make the group `ratio` times as many as the other, and `lead` more. After "than Anna" the other is Anna's."""
    if group.owner and other.noun != group.noun and (other.count == 1 or other.kind == "person"):
        other = _counterpart(memory, group, other)
    elif other.kind == "person" and group.kind != "person":  # "Ann found three more than Sam"
        theirs = (f.object for f in memory.world.recent_facts() if f.subject is other and f.object.noun == group.noun)
        other = next(theirs, None) or memory.add(Thing(group.noun, group.span, "some"))
    if isinstance(other.count, int) and other.is_counted:
        group.count = group.count if group.is_counted else max(1, round(other.count * ratio) + lead)
    elif isinstance(group.count, int) and group.is_counted:
        other.count = max(1, round((group.count - lead) / ratio))
    else:
        other.count = round(comparisons.USUAL_FEWER / min(1, ratio)) + max(0, -lead)
        group.count = round(other.count * ratio) + lead
        memory.world.open_comparisons.append((group, other, lead, ratio))
    group.is_counted = other.is_counted = True


def compare_levels(memory: Memory, drink: Thing, vessel: Thing, lead: int) -> None:
    """Make one glass full and the other half full, where it "has more water"."""
    drink.count = 1
    _counterpart(memory, drink, vessel).count = 1
    for holder, level in zip(
        (drink.owner, vessel), sorted(FULLNESS, key=FULLNESS.__getitem__, reverse=lead > 0), strict=False
    ):
        if holder and "container" in holder.entry.traits:
            holder.describe(level, drink.span)


def _counterpart(memory: Memory, group: Thing, owner: Thing) -> Thing:
    """What the other has of the same kind, which is new if the text has not said."""
    known = next((thing for thing in memory.by_noun[group.noun][-RECENT:] if thing.owner is owner), None)
    if known:
        return known
    thing = memory.add(Thing(group.noun, group.span, "some", attributes=dict(group.attributes), owner=owner))
    facts = (fact for fact in memory.world.recent_facts() if fact.subject is group.owner and fact.object is group)
    memory.world.facts += [replace(fact, subject=owner, object=thing) for fact in facts]
    return thing


def relate_extremes(world: World) -> None:
    """Make "the biggest" and "a bigger one" relations to the others of their kind, where there are any."""
    free = [t for t in world.things if not (t.is_place or t.is_attached or t.is_absent or t.is_supposed)]
    by_category: dict[str, list[Thing]] = defaultdict(list)
    for thing in free:
        by_category[thing.entry.category].append(thing)
    in_comparisons = {thing for fact in world.facts if fact.kind.compares for thing in fact.things}
    compared = [thing for thing in free if thing in in_comparisons]
    degrees = {member: _degree(member) for thing in free for member in (thing, *thing.parts)}
    for thing, (word, rank) in degrees.items():
        if not word:
            continue
        whole = thing.whole or thing
        peers = [peer for peer in by_category[whole.entry.category][:RECENT] if peer is not thing]
        peers = peers or [peer for peer in free[:RECENT] if peer is not thing and peer.kind == thing.kind]
        peers = peers or [peer for peer in compared[:RECENT] if peer is not thing]
        name = comparisons.OF_ADJECTIVE[word]
        lesser = [p for p in peers if degrees[p][1] < rank or comparisons.OF_ADJECTIVE[degrees[p][0]] != name]
        span = thing.attributes.pop(word).span if lesser else thing.span
        world.facts += [Fact(thing, name, peer, span) for peer in lesser]
        thing.stands_apart |= bool(lesser)


def _degree(thing: Thing) -> tuple[str, int]:
    """Its comparing adjective, with 1 for "bigger" and 2 for "biggest"; 0 if it has none."""
    word = next((value for value in thing.attributes if value in comparisons.OF_ADJECTIVE), "")
    return word, bool(word) + word.endswith("est")
