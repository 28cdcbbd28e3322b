"""When "around", "against", "through", "across", "along" and "over" say how things lie, and are no idiom."""

from scenec.english.interpret.prepositions import within
from scenec.english.interpret.world import Thing
from scenec.english.parse.phrases import Predicate
from scenec.knowledge import idioms, paths, verbs
from scenec.knowledge import relation_names as rel
from scenec.knowledge.places import WATERS
from scenec.knowledge.relations import kind_named

_CRAWLER = 0.15  # metres; what is so small goes along a thing by being on it


def relation_of_preposition(predicate: Predicate, preposition: str, subject: Thing, target: Thing) -> str:
    """The relation that the preposition states, or "" to read it like any other."""
    rule = _RULES.get(preposition)
    if rule is None or subject.is_place or target.kind in ("setting", "body part") or idioms.is_sky(target.entry):
        return ""
    return rule(predicate, subject, target)


def relation_of_verb(predicate: Predicate, verb: str, subject: Thing, target: Thing) -> str:
    """The relation that "surrounds", "lines" or "crosses" states, or "" for none."""
    if verb in paths.SURROUNDING_VERBS:
        return relation_of_preposition(predicate, "around", subject, target)
    if verb in paths.CROSSING_VERBS and paths.is_way(target.entry):
        return "" if subject.is_place else rel.ACROSS
    is_in_the_way = verb in paths.BLOCKING_VERBS and paths.is_way(target.entry)
    if is_in_the_way or (verb in paths.CROSSING_VERBS and paths.is_span(target.entry)):
        return rel.ON
    return rel.ALONG if verb in paths.LINING_VERBS and can_line(subject, target) else ""


def clears(verb: str, subject: Thing, target: Thing) -> bool:
    """Whether "jumps the fence" means "jumps over the fence"."""
    return verb in paths.LEAPING_VERBS and subject.is_animate and paths.is_barrier(target.entry)


def is_verb_spent(predicate: Predicate, relation: str, subject: Thing) -> bool:
    """Whether the relation says all that the verb does: a tree that has fallen across a road is not falling."""
    is_stretching = (
        kind_named(relation).stretches and predicate.lemma in paths.STRETCHING_VERBS and not subject.is_animate
    )
    return is_stretching or predicate.lemma in paths.PLAIN_GOING_VERBS


def can_line(subject: Thing, target: Thing) -> bool:
    """Whether the subject can stand in a line along the target, as trees do; a bag that lines a bin does not."""
    return not subject.is_place and (_is_long(target) or idioms.is_water(target.entry))


def _is_long(thing: Thing) -> bool:
    return paths.is_way(thing.entry) or paths.is_barrier(thing.entry)


def _moves(predicate: Predicate) -> bool:
    return predicate.lemma in verbs.MOTIONS or predicate.lemma in paths.LEAPING_VERBS


def _stays(predicate: Predicate) -> bool:
    """Whether it only says where something is."""
    return predicate.verb is None or predicate.lemma in verbs.AT_REST


def _is_afloat(predicate: Predicate, subject: Thing, water: Thing) -> bool:
    swims = "floats" in subject.entry.traits or subject.entry.places[0] in WATERS
    return idioms.is_water(water.entry) and (swims or predicate.lemma in paths.AFLOAT_VERBS)


def _around(predicate: Predicate, subject: Thing, target: Thing) -> str:
    if predicate.lemma in paths.NOT_AROUND_VERBS or subject.is_attached or target.is_attached:
        return ""
    if target.is_place and (not idioms.is_water(target.entry) or _is_afloat(predicate, subject, target)):
        return ""
    if _moves(predicate) and paths.is_way(target.entry):  # "running around a track"
        return ""
    is_several = subject.count != 1 or len(predicate.subjects) > 1
    is_several |= subject.is_animate and predicate.verb is None and not target.is_place  # it is one of those who are
    return rel.AROUND if is_several or paths.is_barrier(subject.entry) else rel.NEAR * target.is_place


def _against(predicate: Predicate, subject: Thing, target: Thing) -> str:
    is_backdrop = (target.is_place and not paths.is_barrier(target.entry)) or target.kind == "abstract"
    is_aimed = _moves(predicate) or (bool(predicate.objects) and not _stays(predicate))
    is_far_off = target.kind == "scenery" and predicate.lemma not in verbs.POSTURES
    return "" if is_backdrop or is_aimed or is_far_off or predicate.lemma in paths.NOT_AGAINST_VERBS else rel.AGAINST


def _through(predicate: Predicate, subject: Thing, target: Thing) -> str:
    if target.is_place:
        return rel.IN if paths.is_deep_ground(target.entry) else ""
    passes = predicate.verb is None or _moves(predicate) or predicate.lemma in paths.PASSING_VERBS
    return rel.THROUGH if passes and paths.has_opening(target.entry) and not subject.is_attached else ""


def _across(predicate: Predicate, subject: Thing, target: Thing) -> str:
    if _moves(predicate):
        return rel.ACROSS if paths.is_way(target.entry) else ""
    stretches = predicate.lemma in paths.STRETCHING_VERBS
    if subject.is_attached or not (stretches or _stays(predicate)):
        return ""
    if paths.is_way(target.entry):
        is_opposite = subject.entry.is_traffic or "container" in subject.entry.traits
        return rel.NEAR if is_opposite and not stretches else rel.ACROSS  # "the house across the street"
    if target.is_place:
        return rel.ACROSS if paths.is_span(subject.entry) else ""
    is_laid = stretches or predicate.verb is None or paths.is_span(subject.entry)
    return rel.ACROSS if is_laid and not subject.is_animate else rel.ON if is_laid else ""


def _along(predicate: Predicate, subject: Thing, target: Thing) -> str:
    if idioms.is_water(target.entry):
        return "" if _is_afloat(predicate, subject, target) else rel.ALONG
    if paths.is_barrier(target.entry):
        return rel.ALONG
    if paths.is_way(target.entry):
        waits_at_the_side = predicate.verb is not None and _stays(predicate) and target.is_place
        return "" if _moves(predicate) or (subject.entry.is_traffic and not waits_at_the_side) else rel.ALONG
    if _moves(predicate) and not target.is_place and subject.size < _CRAWLER and subject.is_animate:
        return rel.ON
    return rel.ALONG if subject.count != 1 and not target.is_place and "surface" not in target.entry.traits else ""


def _on(predicate: Predicate, subject: Thing, target: Thing) -> str:
    """`against` for what leans on something upright."""
    is_upright = paths.is_barrier(target.entry) or target.kind in ("structure", "plant")
    return rel.AGAINST if predicate.lemma in paths.LEANING_VERBS and is_upright else ""


def _over(predicate: Predicate, subject: Thing, target: Thing) -> str:
    """The relation for an "over" that leaves no gap, as in walking over a bridge; "" where it means `above`."""
    if paths.is_span(subject.entry):
        return rel.ACROSS if paths.is_way(target.entry) or idioms.is_water(target.entry) else ""
    is_spilt = predicate.lemma in verbs.SHEDDING and not predicate.objects
    on_foot = _moves(predicate) and predicate.lemma not in paths.AIRBORNE_VERBS and not predicate.objects
    on_foot |= predicate.lemma in verbs.AFOOT | verbs.TAKING_ALONG and paths.is_span(target.entry)
    if (
        on_foot
        and subject.entry.is_traffic
        and not idioms.is_water(target.entry)
        and (target.is_place or "surface" in target.entry.traits)
    ):
        return rel.ACROSS if paths.is_way(target.entry) else within(target)
    is_crawling = on_foot and subject.is_animate and subject.size < _CRAWLER
    is_draped = predicate.lemma in paths.DRAPING_VERBS or (idioms.is_draped(subject.entry) and not predicate.verb)
    return rel.ON if is_draped or is_spilt or is_crawling else ""


_RULES = {"around": _around, "against": _against, "up against": _against, "through": _through, "thru": _through,
          "across": _across, "along": _along, "over": _over, "on": _on}  # fmt: skip
