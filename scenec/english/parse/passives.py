"""Turning a passive round, so that whoever does the deed is its subject."""

from bisect import insort
from itertools import pairwise

from scenec.base.records import replace
from scenec.english.parse.phrases import Complement, Phrase, Predicate, Sentence
from scenec.knowledge import verb_roles, verbs

_STRANDED = ("to", "at", "after", "with")
_MOST_COMPLEMENTS = 4  # of one verb, among which roles are looked for


def supply_agent(predicate: Predicate, sentence: Sentence) -> None:
    """Read "the horse is being fed" as "someone is feeding the horse", since it cannot be seen without them."""
    verb = predicate.verb
    is_agentless = predicate.is_ongoing and predicate.is_passive and not predicate.complement("by")
    is_agentless &= not any(each.objects[0].entry.kind == "body part" for each in predicate.complements)
    is_agentless &= predicate.lemma in verbs.SELDOM_ALONE or predicate.subjects[-1].entry.kind != "vehicle"
    if not (verb and is_agentless) or predicate.negation or not verb_roles.needs_a_doer(predicate.lemma):
        return
    someone = Phrase([replace(verb, text="someone", tag="PRON")])
    insort(sentence.phrases, someone, key=lambda phrase: phrase.head.start)
    predicate.objects, predicate.subjects = predicate.subjects, [someone]
    predicate.after_be, predicate.is_finite = False, True


def clothes_of_agent(predicate: Predicate) -> list[Predicate]:
    """Take from the verb the "in a red coat" of "is walked by a girl in a red coat", and return it as the girl's."""
    for agent, worn in pairwise(predicate.complements[:_MOST_COMPLEMENTS]):
        is_dressed = worn.preposition.text == "in" and worn.objects[0].entry.kind == "clothing"
        if is_dressed and agent.objects[-1].entry.kind == "person":
            predicate.complements.remove(worn)
            return [Predicate(agent.objects[-1:], complements=[worn])]
    return []


def make_active(predicate: Predicate) -> None:
    """Turn round a passive with three roles: "Anna is given a ball by Tom", "it is thrown to the dog by a girl"."""
    agent, verb = predicate.complement("by"), predicate.verb
    if not (agent and verb and verb.tag == "VPAST" and predicate.after_be and agent.objects[0].is_animate):
        return
    stranded = next((word for word in predicate.adverbs if word.text in _STRANDED), None)
    is_put = predicate.lemma in verbs.PUTTING and agent.objects[0].is_definite  # a bag "placed by a man" is near him
    if stranded:  # "is being read to by her teacher"
        predicate.adverbs.remove(stranded)
        predicate.complements.insert(0, Complement(stranded, predicate.subjects))
    elif predicate.objects:
        predicate.complements.append(Complement(replace(agent.preposition, text="to"), predicate.subjects))
    elif predicate.complements[0] is not agent and (is_put or predicate.lemma not in verbs.AT_REST):
        predicate.objects = predicate.subjects
    else:
        return
    predicate.complements.remove(agent)
    predicate.subjects[-1].is_several = predicate.has_plural_verb and len(predicate.subjects) == 1
    predicate.has_plural_verb = False
    predicate.subjects, predicate.after_be, predicate.is_finite = agent.objects, False, True
