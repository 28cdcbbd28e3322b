"""The built-in parser: from a tagged sentence to its best reading, and from that tree to predicates."""

from __future__ import annotations

from msgspec import Struct, field

from scenec.base.records import replace
from scenec.english.parse import attachment_rules
from scenec.english.parse.choices.judge import Choices
from scenec.english.parse.choices.modifiers import SHARING_OUT
from scenec.english.parse.choices.surroundings import OBJECTS
from scenec.english.parse.chunker import Chunk
from scenec.english.parse.phrases import Complement, Phrase, Predicate, Sentence
from scenec.english.parse.search import Node, best_reading
from scenec.english.parse.vocabulary import ALL_PREPOSITIONS, AUXILIARIES, ECHOES_AFTER, ECHOES_BEFORE, PLURAL_HELPERS
from scenec.english.parse.words import Word
from scenec.knowledge import idioms, verbs
from scenec.knowledge.prepositions import PREPOSITIONS

_MOST_SUBJECTS = 64  # of one verb, if each has phrases of its own


def parse(chunks: list[Chunk]) -> Sentence:
    """Return the sentence that the chunks make: its noun phrases, and the predicates that tie them together."""
    choices = Choices(chunks)
    reader = _TreeReader(choices)
    for clause in _nodes(best_reading(chunks, choices), "clause"):
        reader.clause(clause)
    return reader.sentence


def _nodes(node: Node, *rules: str) -> list[Node]:
    return [child for child in node.children if isinstance(child, Node) and (child.rule in rules or not rules)]


def _chunks(node: Node, *kinds: str) -> list[Chunk]:
    return [child for child in node.children if isinstance(child, Chunk) and child.kind in kinds]


def _early(node: Node) -> list[Word]:
    return [chunk.words[0] for early in _nodes(node, "early") for chunk in _chunks(early, "ADV")]


def _unsaid(preposition: str, objects: list[Phrase]) -> Complement:
    """A complement whose preposition is meant but not said: "whose dog", "gives the dog a bone"."""
    head = objects[0].head
    return Complement(Word(preposition, preposition, head.start, head.end), objects)


def _of_verb(subjects: list[Phrase], group: Chunk, is_finite: bool) -> Predicate:
    last = group.words[-1]
    return Predicate(
        subjects,
        last if last.tag.startswith("V") else None,
        negation=next((word for word in group.words if word.tag == "NOT"), None),
        is_finite=is_finite,
        after_be=group.is_after_be,
        has_plural_verb=group.words[0].text in PLURAL_HELPERS
        or (is_finite and group.is_plural and any(phrase.words[0].text == "the" for phrase in subjects[:1])),
        is_ongoing=any(word.text == "being" for word in group.words),
    )


class _Host(Struct):
    """What the phrases after a noun or a verb are said of."""

    subjects: list[Phrase]
    site: Node
    predicate: Predicate | None = None  # the one that the next preposition, quality or adverb may add to
    gap: list[Phrase] = field(default_factory=list)  # the noun before a relative clause, until it has its place
    governor: Predicate | None = None  # the one whose object the noun is


class _TreeReader:
    """Each method adds to the sentence what the rule of its name says."""

    def __init__(self, choices: Choices) -> None:
        self.choices = choices
        self.sentence = Sentence()
        self.echoed: Predicate | None = None  # the last main verb, which a later clause may leave out

    def add(self, predicate: Predicate) -> Predicate:
        self.sentence.predicates.append(predicate)
        return predicate

    def clause(self, node: Node) -> None:
        subjects: list[Phrase] = []  # what comes before them is said of this list, which is filled later
        host = _Host(subjects, node)
        for child in _nodes(node):
            getattr(self, child.rule)(child, host)
        for link in _chunks(node, "SUB"):
            if link.text in ECHOES_BEFORE and subjects:
                self.add(Predicate(subjects, echo=link.words[0]))

    def statement(self, node: Node, host: _Host) -> None:
        listed, *predicates = _nodes(node)
        first = len(self.sentence.predicates)
        runs = self.nouns(listed)
        host.subjects += runs[0]
        subjects = runs[0] if len(runs) == 1 else [phrase for run in runs for phrase in run][-_MOST_SUBJECTS:]
        if predicates:
            self.predicates(predicates, subjects)
        elif self.echoed and self.echoed.lemma in verbs.POSTURES and subjects[-1].is_animate:
            said = self.sentence.predicates[first:]
            if len(said) == 1 and said[0].verb is None and said[0].complements:  # "and Anna on the floor"
                said[0].verb, said[0].is_finite = self.echoed.verb, True

    def order(self, node: Node, host: _Host) -> None:
        first = len(self.sentence.predicates)
        self.predicates(_nodes(node), [])
        self.sentence.predicates[first].opens_sentence = not node.start

    def presentation(self, node: Node, host: _Host) -> None:
        pointing = [chunk.phrase for chunk in _chunks(node, "NP") if chunk.phrase]
        self.sentence.phrases += pointing
        for group in _chunks(node, "FINITE", "PAST", "ING", "NOT"):
            is_prompt = group.lemma in verbs.PROMPTS and not host.predicate
            subjects = pointing or ([] if is_prompt else host.subjects)
            predicate = self.add(_of_verb(subjects, group, group.kind in ("FINITE", "PAST")))
            predicate.adverbs = [chunk.words[0] for chunk in _chunks(node, "ADV")]
        for body in _nodes(node, "statement", "gapped"):
            getattr(self, body.rule)(body, host)

    def gapped(self, node: Node, host: _Host) -> None:
        subjects = [chunk.phrase for chunk in _chunks(node, "NP") if chunk.phrase]
        self.sentence.phrases += subjects
        host.subjects += subjects
        if self.echoed and self.echoed.objects:
            self.rest(node, _Host(subjects, node, self.add(Predicate(subjects, self.echoed.verb, is_finite=True))))
            return
        having = self.add(Predicate(subjects))
        self.rest(node, _Host(subjects, node, having))
        if having.objects:
            having.complements.insert(0, _unsaid("with", having.objects))
            having.objects = []

    def nouns(
        self, node: Node, into: list[Phrase] | None = None, governor: Predicate | None = None
    ) -> list[list[Phrase]]:
        """Read a list, and return its runs: the members that share the phrases after the last of them."""
        runs: list[list[Phrase]] = []
        is_closed = True
        for member in (node, *_nodes(node, "next_subject", "next_object")):
            (phrase,) = (chunk.phrase for chunk in _chunks(member, "NP") if chunk.phrase)
            if is_closed:
                runs.append([])
            self.join(phrase, runs[-1], member)
            modifiers = [child for child in _nodes(member) if not child.rule.startswith("next_")]
            host = _Host(runs[-1], member, governor=governor)
            for child in modifiers:
                getattr(self, child.rule)(child, host)
            is_closed = any(child.rule != "apposition" for child in modifiers)
        if into is not None:
            into += [phrase for run in runs for phrase in run]
        return runs

    def join(self, phrase: Phrase, run: list[Phrase], member: Node) -> None:
        if run:
            phrase.conjunction, phrase.first_conjunct = _chunks(member, "AND", "COMMA")[-1].text, run[0]
        if run and attachment_rules.continues_of(run[-1], phrase):
            run[-1].of.append(phrase)
        else:
            run.append(phrase)
            self.sentence.phrases.append(phrase)

    def share(self, node: Node, host: _Host) -> None:
        self.nouns(node)
        host.predicate = None

    def predicate(self, node: Node, host: _Host) -> None:
        self.verb(node, host.subjects, True, [])

    def time(self, node: Node, host: _Host) -> None:
        self.sentence.phrases += [chunk.phrase for chunk in _chunks(node, "NP") if chunk.phrase]

    def apposition(self, node: Node, host: _Host) -> None:
        label = [chunk.phrase for chunk in _chunks(node, "NP") if chunk.phrase]
        self.sentence.phrases += label
        self.add(Predicate(host.subjects[-1:], objects=label))

    def subject_relative(self, node: Node, host: _Host) -> None:
        predicates = _nodes(node)
        is_plural = bool(predicates) and self.choices.head(predicates[0].start).is_plural
        self.predicates(predicates, host.subjects if is_plural else host.subjects[-1:])
        host.predicate = None

    def object_relative(self, node: Node, host: _Host) -> None:
        subjects: list[Phrase] = []
        for listed in _nodes(node, "subjects"):
            self.nouns(listed, subjects)
        self.predicates(_nodes(node)[1:], subjects, host.subjects)
        host.predicate = None

    contact_relative = object_relative

    def owner_relative(self, node: Node, host: _Host) -> None:
        for statement in _nodes(node):
            owned = self.choices.head(statement.start).phrase
            assert owned is not None
            self.add(Predicate(host.subjects[-1:], complements=[_unsaid("with", [owned])]))
            self.statement(statement, _Host([], node))

    def place_relative(self, node: Node, host: _Host) -> None:
        word = _chunks(node, "WHERE", "PREP")[0].words[0]
        if word.tag != "PREP":
            word = replace(word, text=idioms.way_to_be_at(host.subjects[-1].entry))
        inner = _Host([], node)
        inner.predicate = self.add(Predicate(inner.subjects, complements=[Complement(word, host.subjects)]))
        for body in _nodes(node):
            getattr(self, body.rule)(body, inner)

    def predicates(self, nodes: list[Node], subjects: list[Phrase], gap: list[Phrase] | None = None) -> None:
        for node in nodes:
            self.echoed = self.verb(node, subjects, True, list(gap or ())) or self.echoed
            gap = None

    def verb(self, node: Node, subjects: list[Phrase], is_finite: bool, gap: list[Phrase]) -> Predicate | None:
        groups = _chunks(node, "FINITE", "PAST", "ING", "INFINITIVE", "NOT")
        if not groups:  # the sentence broke off
            return None
        predicate = self.add(_of_verb(subjects, groups[0], is_finite))
        predicate.adverbs = _early(node) + [chunk.words[0] for chunk in _chunks(node, "ADV")]
        host = _Host(subjects, node, predicate, gap)
        self.rest(node, host)
        if host.gap and predicate.objects:  # "(the book) she gave Tom"
            predicate.complements.insert(0, _unsaid("to", predicate.objects))
        predicate.objects = host.gap or predicate.objects
        return predicate

    def rest(self, node: Node, host: _Host) -> None:
        for child in _nodes(node):
            if child.rule != "early":
                getattr(self, child.rule)(child, host)

    def rest_of_verb(self, node: Node, host: _Host) -> None:
        assert host.predicate is not None
        host.predicate.adverbs += [chunk.words[0] for chunk in _chunks(node, "ADV")]
        for group in _chunks(node, "FINITE", "PAST", "ING", "NOT"):
            rest = _of_verb([], group, False)
            host.predicate.verb, host.predicate.negation = rest.verb, host.predicate.negation or rest.negation

    def receiver(self, node: Node, host: _Host) -> None:
        assert host.predicate is not None
        receivers: list[Phrase] = []
        self.nouns(_nodes(node)[0], receivers)
        host.predicate.complements.append(_unsaid("to", receivers))

    def objects(self, node: Node, host: _Host) -> None:
        assert host.predicate is not None
        self.nouns(node, host.predicate.objects, host.predicate)

    def more_objects(self, node: Node, host: _Host) -> None:
        assert host.predicate is not None
        again = replace(host.predicate, objects=[], complements=[], qualities=[], adverbs=[], spent=[])
        self.rest(node, _Host(host.subjects, node, self.add(again)))

    def participle(self, node: Node, host: _Host) -> None:
        verb, subjects = self.choices.head(node.start), host.subjects
        target = self.choices.object_after(self.choices.heads[node.start])
        if host.site.rule in OBJECTS:
            is_own = verb.kind == "PAST" and self.choices.head(node.start, 1).text == "with"
        else:  # one thing is worn or held by one: "a man and a woman holding a baby"
            is_held = (
                verb.lemma in verbs.BEARING and target and (target.is_animate or "handheld" in target.entry.traits)
            )
            is_own = bool(target and target.head.tag != "NOUNS" and (is_held or verb.lemma in verbs.DRESSING))
            is_own &= host.site.rule == "next_subject"
        said = host.predicate
        if said and said.negation and not verb.lemma:
            subjects = said.subjects
        self.verb(node, subjects[-1:] if is_own else subjects, False, [])

    def infinitive(self, node: Node, host: _Host) -> None:
        gap, host.gap = host.gap, []
        self.verb(node, host.subjects, False, gap)

    def bare_infinitive(self, node: Node, host: _Host) -> None:
        if predicate := self.verb(node, host.subjects, True, []):
            predicate.has_plural_verb = False

    def preposition(self, node: Node, host: _Host) -> None:
        for word, listed in zip(_chunks(node, "PREP"), _nodes(node, "objects"), strict=False):
            predicate = self.predicate_of_place(node, host, word.text)
            predicate.adverbs += _early(node)
            predicate.complements.append(Complement(word.words[0], []))
            self.nouns(listed, predicate.complements[-1].objects, predicate)

    def predicate_of_place(self, node: Node, host: _Host, word: str) -> Predicate:
        """The predicate that a prepositional phrase adds to."""
        said, target = host.predicate, self.choices.head(node.start, 1).phrase
        assert target is not None
        if said and said.negation and any(link.text == "but" for link in _chunks(node, "SUB")):
            host.predicate = self.add(Predicate(said.subjects, said.verb, is_finite=True))  # "not in it but next to it"
            return host.predicate
        owns = attachment_rules.link_of(word, target) == "with" or word == "full of"
        is_after_noun = host.site.rule in (*OBJECTS, "subjects", "next_subject", "share")
        if said and not (is_after_noun and (owns or said.subjects is not host.subjects)):
            return said
        subjects = host.subjects
        if owns and is_after_noun and (host.site.rule in OBJECTS or target.head.tag != "NOUNS" or word == "full of"):
            subjects = subjects[-1:] if subjects[1:] else subjects  # "a man and a woman in a dress"
        elif host.site.rule in OBJECTS:
            context = self.choices.context(host.site)._replace(last=subjects[-1])
            context = context._replace(verb=host.governor.lemma if host.governor else "")
            subjects = (
                [context.subject, *subjects] if attachment_rules.shares_support(context, word, target) else subjects
            )
        host.predicate = self.add(Predicate(subjects))
        return host.predicate

    def state(self, node: Node, host: _Host) -> None:
        said = host.predicate
        if said is None or said.objects or said.complements:
            subjects = host.subjects[-1:] if said is None and host.subjects[1:] else host.subjects
            said = host.predicate = self.add(Predicate(subjects))
        said.adverbs += _early(node)
        said.qualities += [word for chunk in _chunks(node, "QUALITIES") for word in chunk.words]

    def adverb(self, node: Node, host: _Host) -> None:
        for word in (chunk.words[0] for chunk in _chunks(node, "ADV", "PREP")):
            if word.text in ECHOES_AFTER and host.predicate is None:
                continue
            if host.governor and word.text in (*SHARING_OUT, "together"):
                host.governor.adverbs.append(word)
                continue
            said = host.predicate = host.predicate or self.add(Predicate(host.subjects))
            after = self.choices.chunks[node.start + 1 : node.start + 4]
            if word.text in ECHOES_AFTER:
                is_bare = said.lemma in ("", *AUXILIARIES) and said.is_finite
                said.echo = word if is_bare and not (said.objects or said.complements or said.qualities) else None
            elif word.text in PREPOSITIONS and [c.kind for c in after] == ["AND", "PREP", "NP"] and not said.verb:
                assert after[2].phrase is not None  # "is behind and to the left of the sofa"
                said.complements.append(Complement(word, [after[2].phrase.core]))
            elif host.gap and word.text in ALL_PREPOSITIONS and word.tag in ("PREP", "ADV"):
                said.complements.append(Complement(word, host.gap))
                host.gap = []
            else:
                said.adverbs.append(word)
