"""Saying as one plain verb what takes a verb and a noun: to take a nap is to sleep."""

from scenec.base.records import replace
from scenec.english.parse.phrases import Phrase, Predicate, Sentence
from scenec.english.parse.vocabulary import POSSESSIVES
from scenec.english.parse.words import Word
from scenec.knowledge import idioms, lexicon, verb_roles, verbs
from scenec.knowledge.amounts import VISIBLE_PORTIONS
from scenec.knowledge.lexicon.inflection import ing_form

_REACH = 64  # phrases from the end of a sentence; it keeps the work linear


def use_table_words(predicate: Predicate, sentence: Sentence) -> None:
    """Give the predicate the words of the row that its verb and noun name together, if there is one."""
    _name_the_feat(predicate, sentence)
    _name_the_service(predicate)


def say_plainly(predicate: Predicate, sentence: Sentence) -> None:
    """Mend in place a predicate whose words say something other than their parts."""
    _spend_light_verb(predicate, sentence)
    _take_for_a_walk(predicate, sentence)
    _spend_water(predicate, sentence)
    _spend_the_air(predicate, sentence)
    _watch_the_screen(predicate, sentence)
    _spend_the_writing(predicate, sentence)
    _hold_out(predicate)
    _look_at_oneself(predicate)
    _name_the_game(predicate, sentence)
    _take_off(predicate)
    _cut_into_portions(predicate, sentence)
    _take_by_a_part(predicate, sentence)


def _spend_light_verb(predicate: Predicate, sentence: Sentence) -> None:
    """Read "takes a nap" as "sleeping", "goes for a walk" as "walking" and "gives him a hug" as "hugging him"."""
    purpose, receiver = predicate.complement("for"), predicate.complement("to")
    named = predicate.objects or (purpose.objects if purpose else [])
    if len(named) != 1 or predicate.verb is None:
        return
    phrase = named[0]
    doing = verb_roles.meant_by(predicate.lemma, lexicon.singular(phrase.head.text))
    is_compound = len(phrase.words) > 1 and phrase.words[-2].tag == "NMOD"
    if not doing or is_compound or phrase not in sentence.phrases[-_REACH:]:
        return
    start = predicate.verb.start
    predicate.spent += [predicate.verb, *phrase.words]
    predicate.verb = Word(doing, predicate.verb.raw, start, max(predicate.verb.end, phrase.head.end), "VING")
    predicate.objects = phrase.of or (receiver.objects if receiver else [])
    giver = predicate.complement("from") if not predicate.objects else None
    if giver and giver.objects[0].is_animate:  # "gets a kiss from her mum"
        predicate.subjects, predicate.objects = giver.objects, predicate.subjects
    used = (receiver, purpose if purpose and purpose.objects is named else None, giver if predicate.objects else None)
    predicate.complements = [each for each in predicate.complements if each not in used]
    position = sentence.phrases.index(phrase, max(0, len(sentence.phrases) - _REACH))
    sentence.phrases[position : position + 1] = phrase.of
    for other in sentence.predicates[-_REACH:]:
        other.subjects = predicate.subjects if other.subjects == [phrase] else other.subjects


def _spend(phrase: Phrase, predicate: Predicate, sentence: Sentence) -> bool:
    """Take out of the sentence a phrase whose meaning goes into the verb; False if it is out of reach."""
    if phrase not in sentence.phrases[-_REACH:]:
        return False
    sentence.phrases.remove(phrase)
    predicate.spent += phrase.words
    for other in sentence.predicates[-_REACH:]:
        other.subjects = predicate.subjects if other.subjects == [phrase] else other.subjects
    return True


def _take_for_a_walk(predicate: Predicate, sentence: Sentence) -> None:
    """Read "takes the dog for a walk" as "walks the dog"."""
    purpose = predicate.complement("for") if predicate.objects and predicate.lemma in verbs.DONE_TO_A_BEING else None
    doing = verb_roles.meant_by(predicate.lemma, purpose.objects[0].head.text) if purpose else ""
    if doing and purpose and predicate.verb and _spend(purpose.objects[0], predicate, sentence):
        predicate.complements.remove(purpose)
        is_walked = predicate.objects[0].entry.kind == "animal"
        predicate.verb = replace(predicate.verb, text=doing, tag="VING") if is_walked else predicate.verb


def _spend_water(predicate: Predicate, sentence: Sentence) -> None:
    """Read "sprays water at the monkey" as "sprays the monkey"."""
    if predicate.lemma not in verbs.WETTING or len(predicate.objects) != 1:
        return
    water = predicate.objects[0]
    holders = [predicate, *(p for p in sentence.predicates[-_REACH:] if p.subjects == [water] and not p.verb)]
    for holder in holders if idioms.is_water(water.entry) else ():
        aim = holder.complement("at", "over", "on", "onto")
        if aim and not aim.objects[0].is_place and _spend(water, predicate, sentence):
            holder.complements.remove(aim)
            predicate.objects = aim.objects
            return


def _spend_the_air(predicate: Predicate, sentence: Sentence) -> None:
    """Read "holds a cup in the air" as "holds a cup", which lifts nobody."""
    if not (predicate.objects and predicate.lemma in verbs.BEARING):
        return
    for holder in (predicate, *(p for p in sentence.predicates[-_REACH:] if p.subjects == predicate.objects)):
        air = holder.complement("in")
        if air and air.objects[0].head.text in idioms.AIR and _spend(air.objects[0], predicate, sentence):
            holder.complements.remove(air)


def _watch_the_screen(predicate: Predicate, sentence: Sentence) -> None:
    """Read "watches a film on his laptop" as "watches his laptop". With no screen named, it is a television."""
    film = predicate.objects[0] if len(predicate.objects) == 1 and predicate.lemma in verbs.WATCHING else None
    if not (film and lexicon.singular(film.head.text) in idioms.PROGRAMMES):
        return
    for holder in (predicate, *(p for p in sentence.predicates[-_REACH:] if p.subjects == [film])):
        screen = holder.complement("on")
        if screen and idioms.lights_up(screen.objects[0].entry) and _spend(film, predicate, sentence):
            holder.complements.remove(screen)
            predicate.objects = screen.objects
            return
    predicate.spent += film.words
    film.words = [replace(film.head, text=idioms.TELEVISION, tag="NOUN")]


def _spend_the_writing(predicate: Predicate, sentence: Sentence) -> None:
    """Read "writes numbers on the board" as "writes on the board"."""
    writing = predicate.objects[0] if len(predicate.objects) == 1 and predicate.lemma in verbs.WRITING else None
    if not (writing and writing.head.tag == "NOUNS" and lexicon.singular(writing.head.text) in verbs.WORDS_FOR_WRITING):
        return
    for holder in (predicate, *(p for p in sentence.predicates[-_REACH:] if p.subjects == [writing])):
        board = holder.complement("on")
        if board and "seat" not in board.objects[0].entry.traits and _spend(writing, predicate, sentence):
            holder.complements.remove(board)
            predicate.objects, predicate.complements = [], [board, *predicate.complements]
            return


def _hold_out(predicate: Predicate) -> None:
    """Read "holds out an apple to a horse" as offering it."""
    if not (predicate.verb and predicate.lemma in verbs.HOLDING_ON and predicate.has_receiver):
        return
    if not predicate.objects and (out := predicate.complement("out")):
        predicate.objects = out.objects
        predicate.complements.remove(out)
    if predicate.objects:
        predicate.verb = replace(predicate.verb, text=verbs.OFFERING_WORDS, tag="VING")


def _name_the_service(predicate: Predicate) -> None:
    """Read "takes a boy's temperature" as the table's action on the boy."""
    what = predicate.objects[0] if len(predicate.objects) == 1 else None
    if not (what and what.owner and predicate.verb and what.entry.kind == "abstract"):
        return
    if verb_roles.row_of(action := f"{ing_form(predicate.lemma)} {what.head.text} of"):
        predicate.verb, predicate.spent = replace(predicate.verb, action=action), [*predicate.spent, *what.words]
        what.words, what.owner = what.owner.words, what.owner.owner


def _look_at_oneself(predicate: Predicate) -> None:
    """Read "looks at himself in the mirror" as "looks in the mirror"."""
    first = predicate.complements[0] if len(predicate.complements) > 1 else None
    if first and first.objects[0].head.text.endswith(("self", "selves")):
        predicate.complements.remove(first)


def _name_the_feat(predicate: Predicate, sentence: Sentence) -> None:
    """Read "does a cartwheel" and "stands on one leg" as the table's actions, which name no thing."""
    verb, first = predicate.verb, next(iter(predicate.complements), None)
    if predicate.lemma not in (verbs.DOING if predicate.objects else verbs.POSTURES):
        return
    named = predicate.objects or (first.objects if first else [])
    if not (verb and predicate.subjects) or len(named) != 1 or named[0].of or named[0].owner:
        return
    phrase, doing = named[0], ing_form(predicate.lemma)
    if predicate.objects:
        is_feat = phrase.entry.kind != "abstract" or any(p.subjects == [phrase] for p in sentence.predicates[-_REACH:])
        is_feat &= all(word.tag != "NMOD" for word in phrase.words)
        action = verb_roles.words_of_row(doing, lexicon.singular(phrase.head.text)) if is_feat else ""
    elif first and phrase.entry.kind == "body part":
        said = [word.text for word in phrase.words if word.text not in POSSESSIVES]
        action = " ".join([doing, first.preposition.text, *said])
    else:
        return
    is_person = predicate.subjects[-1].entry.kind == "person"
    if action and is_person and verb_roles.row_of(action) and _spend(phrase, predicate, sentence):
        predicate.complements = predicate.complements[not predicate.objects :]
        predicate.verb, predicate.objects = replace(verb, action=action), []


def _take_off(predicate: Predicate) -> None:
    """Read a plane's "taking off from the runway" as "taking off over the runway"."""
    doing = verbs.TAKING_OFF.get((predicate.lemma, predicate.adverbs[0].text)) if predicate.adverbs else None
    if doing and predicate.verb and not predicate.objects and "flies" in predicate.subjects[-1].entry.traits:
        predicate.verb = replace(predicate.verb, text=doing, tag="VING")
        for each in (each for each in predicate.complements if each.preposition.text in ("from", "on")):
            each.preposition = replace(each.preposition, text="over")


def _cut_into_portions(predicate: Predicate, sentence: Sentence) -> None:
    """Read "cuts the pizza into eight slices" as "cuts eight slices of the pizza"."""
    into = predicate.complement("into")
    wholes = predicate.subjects if predicate.is_passive else predicate.objects
    portion = into.objects[0] if into and len(wholes) == 1 else None
    is_portion = portion and not portion.of and lexicon.singular(portion.head.text) in VISIBLE_PORTIONS
    if not (into and portion and is_portion and wholes[0] in sentence.phrases[-_REACH:]):
        return
    sentence.phrases.remove(wholes[0])
    portion.of = wholes
    predicate.complements.remove(into)
    if predicate.verb and predicate.is_passive:
        predicate.subjects, predicate.spent = [portion], [*predicate.spent, predicate.verb]
    else:
        predicate.objects = [portion]


def _take_by_a_part(predicate: Predicate, sentence: Sentence) -> None:
    """Read "holds him by the hand" as "holds hands with him". Any other part that is gripped is left out."""
    is_gripped = predicate.objects[0].is_animate if predicate.objects else predicate.lemma in verbs.HANGING
    grip = predicate.complement("by") if is_gripped else None
    part = grip.objects[0] if grip else None
    if not (grip and part and part.entry.kind == "body part" and part in sentence.phrases[-_REACH:]):
        return
    predicate.complements.remove(grip)
    sentence.phrases.remove(part)
    if predicate.verb and predicate.objects and lexicon.plural(part.head.text) == idioms.HANDS:
        predicate.verb, predicate.spent = replace(predicate.verb, action=verbs.HOLDING_HANDS_WORDS), part.words


def _name_the_game(predicate: Predicate, sentence: Sentence) -> None:
    """Read "plays a game of tennis" as "plays tennis"."""
    game = predicate.objects[0] if predicate.objects and predicate.lemma in verbs.PERFORMING else None
    if game and game.of and game.head.text in idioms.EVENTS:
        predicate.spent += game.words
        game.words, game.of = game.of[0].words, []
