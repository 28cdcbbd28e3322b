"""The judge that the search asks, with the costs of the rules for whole clauses."""

from __future__ import annotations

from collections.abc import Callable

from scenec.english.parse.choices.costs import BROKEN, LESS_USUAL, NEVER, ODD, RARE, SURE, USUAL
from scenec.english.parse.choices.nouns import NounChoices
from scenec.english.parse.choices.surroundings import VERBS, WITH_A_GAP, parent_of, rule_of
from scenec.english.parse.choices.verbs import VerbChoices
from scenec.english.parse.search import Node
from scenec.english.parse.vocabulary import NUMBERS, PARTICLES, PRONOUNS, SPEAKERS
from scenec.knowledge import verbs

_MOST_FOR_DISTANCE, _HALF_WAY = 0.15, 10  # of two equal sites the nearer wins; the second is in chunks
_BODIES = ("statement", "presentation", "order", "gapped")


def _has_opener(clause: Node) -> bool:
    return bool(rule_of(clause.last) or rule_of(clause.before and clause.before.last))  # a comma may come between


class Choices(NounChoices, VerbChoices):
    """The judge of one sentence. Each method gives the cost of the rule of its name."""

    def cost_to_open(self, rule: str, site: Node, index: int) -> float:
        judge: Callable[[Node, int], float] | None = getattr(self, rule, None)
        cost, distance = judge(site, index) if judge else SURE, index - site.start
        return cost + _MOST_FOR_DISTANCE * distance / (distance + _HALF_WAY) if distance and site.parent else cost

    def cost_to_close(self, node: Node) -> float:
        if node.rule == "clause":  # it has only what could open one
            return (RARE if node.start else ODD) * (rule_of(node.last) not in _BODIES)
        if node.rule == "receiver" and isinstance(node.last, Node):
            return ODD * (rule_of(node.last.last) not in ("", "next_object", "apposition", "preposition"))
        if node.rule == "predicate" and parent_of(node).rule in WITH_A_GAP:
            return self.gap(node)
        if node.rule == "more_objects":  # with nothing of their own, they are only more of a list
            return RARE * (rule_of(node.last) == "objects" and rule_of(node.before and node.before.last) != "receiver")
        return SURE

    def clause(self, site: Node, index: int) -> float:
        if not index:
            return SURE
        if self.link(index) or self.chunks[index].kind == "THERE":
            return LESS_USUAL
        if self.chunks[index].kind in ("REL", "WHERE") and not self.chunks[index - 1].phrase:  # "sees that"
            return ODD
        return RARE if self.chunks[index].phrase else BROKEN

    def statement(self, site: Node, index: int) -> float:
        return ODD * (rule_of(site.last) in VERBS)  # a comma sets off a verb that comes before its subject

    def order(self, site: Node, index: int) -> float:
        return SURE if self.is_command(index) else ODD

    def presentation(self, site: Node, index: int) -> float:
        first = self.head(index)
        if first.kind == "THERE":
            return SURE
        if first.phrase:
            verb, pronoun = self.head(self.heads[index] + 1), PRONOUNS.get(first.text)
            asking = verbs.PROMPTS if pronoun in ("you", "this") else verbs.REQUESTING if pronoun in SPEAKERS else ()
            return SURE if verb.lemma in asking or (pronoun == "this" and not verb.lemma) else NEVER
        if first.kind == "ING":
            return SURE if first.lemma in verbs.PROMPTS and site.first is None else NEVER
        if first.kind == "NOT" or not site.start:
            return USUAL * self.is_command(index)
        is_inverted = _has_opener(site) or self.chunks[index].text in PARTICLES
        return SURE if is_inverted and (not first.lemma or first.lemma in verbs.ARRIVING | verbs.AT_REST) else ODD

    def hearer(self, site: Node, index: int) -> float:
        return SURE if self.chunks[index].text in ("me", "us") and self.chunks[index + 1].phrase else NEVER

    def gapped(self, site: Node, index: int) -> float:
        subject, other = self.chunks[index].phrase, self.chunks[index + 1]
        if not (subject and other.phrase and other.words[0].tag in ("DET", "NUM")):
            return NEVER
        if site.rule == "presentation":  # "give each dog a bone"
            return SURE if self.head(site.start).lemma in verbs.GIVING else NEVER
        return NEVER if not site.start else SURE if other.words[0].text in ("a", "an", *NUMBERS) else USUAL
