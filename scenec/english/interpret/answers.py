"""Completing a short answer from its question: what is in the basket? Three eggs. Where is it? Under the bed."""

from scenec.base.records import replace
from scenec.english.interpret.nominals import read_nominal
from scenec.english.interpret.noun_phrases import Mentions
from scenec.english.parse.phrases import Phrase, Predicate, Sentence
from scenec.knowledge import verbs

_ASKING_FOR_SUBJECT = ("who", "what")


def completed(sentence: Sentence, mentions: Mentions) -> Sentence:
    """The sentence with what it leaves to the question before it, if it is such an answer."""
    question, mood = mentions.question, mentions.world.mood
    mentions.question = sentence if mood == "granted" else None if mood == "told" else question
    if question is None or mood != "told" or not sentence.phrases:
        return sentence
    asked = next((p for p in question.predicates if p.subjects and _is_asked_for(p.subjects[0])), None)
    if _gives_count(sentence, question, mentions):
        return Sentence()
    if asked and (asked.complements or asked.verb) and (named := _named_by(sentence)):
        mentions.world.use(sentence.phrases[0].head)
        sentence.phrases, sentence.predicates = named, []
    says_more = any(
        p.lemma not in ("", *verbs.DOING) or p.complements or p.qualities or p.objects for p in sentence.predicates
    )
    if asked and not says_more and (asked.complements or (asked.verb and asked.objects)):
        _make_real([*asked.objects, *(phrase for each in asked.complements for phrase in each.objects)], mentions)
        sentence.predicates = [replace(asked, subjects=list(sentence.phrases))]
    elif not asked and question.phrases and _lacks_subject(sentence.predicates):
        _make_real(question.phrases[:1], mentions)
        sentence.predicates[0].subjects = question.phrases[:1]
    return sentence


def riddle_first(sentences: list[Sentence]) -> list[Sentence]:
    """The sentences, with the answer to a riddle first: "It has a long neck. It is a giraffe"."""
    for index, sentence in enumerate(sentences):
        if not sentence.phrases or sentence.phrases[0].head.text not in (("it", "what") if index else ("it",)):
            break
        named = _named_by(sentence)
        if index and named and named[0].entry.known and named[0].entry.kind != "abstract" and not named[0].is_definite:
            return [sentence, *sentences[:index], *sentences[index + 1 :]]
    return sentences


def _is_asked_for(subject: Phrase) -> bool:
    """Whether it is "who", "what" or the bare noun of "which animal"."""
    return subject.head.text in _ASKING_FOR_SUBJECT or (len(subject.words) == 1 and subject.head.tag == "NOUN")


def _gives_count(sentence: Sentence, question: Sentence, mentions: Mentions) -> bool:
    """Count the things that "how many" asked about, and return True, if the sentence is only their number."""
    if len(sentence.phrases) > 1 or any(p.verb or p.complements or p.qualities for p in sentence.predicates):
        return False
    reply = read_nominal(sentence.phrases[0])
    things = (
        mentions.found[question.phrases[0]].things
        if question.phrases[:1] and question.phrases[0] in mentions.found
        else []
    )
    if len(things) != 1 or things[0].count != "some" or not isinstance(reply.count, int) or reply.qualities:
        return False
    if reply.noun not in ("", things[0].noun) or not reply.count:
        return False
    things[0].count, things[0].is_counted = reply.count, True
    mentions.world.use(*sentence.phrases[0].words)
    _make_real(question.phrases, mentions)
    return True


def _named_by(sentence: Sentence) -> list[Phrase]:
    """Who it is, if the sentence is no more than "It is the dog"."""
    if len(sentence.predicates) != 1 or sentence.phrases[0].head.text not in ("it", "they"):
        return []
    [only] = sentence.predicates
    return [] if only.verb or only.complements or only.qualities or only.negation else only.objects


def _lacks_subject(predicates: list[Predicate]) -> bool:
    return bool(predicates) and not (predicates[0].subjects or predicates[0].verb) and bool(predicates[0].complements)


def _make_real(phrases: list[Phrase], mentions: Mentions) -> None:
    for phrase in (phrase for phrase in phrases if phrase in mentions.found):
        things = mentions.found[phrase].things
        for thing in things:
            (thing.whole or thing).is_supposed = False
        mentions.note(phrase, things, is_topic=False)
