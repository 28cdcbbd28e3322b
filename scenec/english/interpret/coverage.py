"""Warnings for the words that did not reach the scene, and errors for text that cannot be read at all."""

from scenec.base.diagnostics import Diagnostic, SceneError, Span, error, respelling, warning
from scenec.english.interpret.world import World
from scenec.english.parse.tag_costs import is_known
from scenec.english.parse.vocabulary import FUNCTION_WORDS
from scenec.english.parse.words import Text, Word
from scenec.knowledge import lexicon, unseen
from scenec.knowledge.framing import DEGREES_OF_PLACE
from scenec.knowledge.lexicon.inflection import base_form
from scenec.knowledge.lexicon.nouns import is_everyday
from scenec.knowledge.verb_roles import row_of
from scenec.knowledge.wordlists import wordset

# The commonest words of French, Spanish, German, Italian, Portuguese and Dutch that English lacks or rarely uses.
_FOREIGN = wordset(
    "le la les un une des du est sur dans et avec sous el los las una unos en y con sobre del está hay de der die das "
    "ein eine einem einer und ist auf dem den im mit il uno sul sulla di è che um uma em na não com een het op zit"
)
_EXAMPLE = "describe things that can be seen, as in 'a cat on a chair'"
_MOST_SUGGESTIONS = 200  # each searches the lexicon
# Text is foreign if more than this share of it is unknown and less than that share is English function words,
_MOST_UNKNOWN, _LEAST_ENGLISH = 0.5, 0.25
_LEAST_FOREIGN = 2  # or if it has this many foreign function words, and fewer English ones.
_LONGEST_MISSPELT_TEXT = 2  # words


def require_english(words: list[Word], world: World) -> None:
    """Raise `SceneError` if the words do not look like English."""
    spelt = [word for word in words if word.text[0].isalpha()]
    foreign = sum(word.text in _FOREIGN for word in spelt)
    unknown = sum(not is_known(word.text) and word.text not in _FOREIGN for word in spelt)
    english = sum(word.text in FUNCTION_WORDS for word in spelt)
    mostly_unknown = unknown + foreign > _MOST_UNKNOWN * len(spelt) and english < _LEAST_ENGLISH * len(spelt)
    if not mostly_unknown and not (foreign >= _LEAST_FOREIGN and foreign > english):
        return
    strange = next(word for word in spelt if word.text in _FOREIGN or not is_known(word.text))
    hints = _spelling_hints(strange) if len(spelt) <= _LONGEST_MISSPELT_TEXT and not foreign else ()
    raise SceneError(error(world.span([strange]), "this text does not look like English", *hints, _EXAMPLE))


def nothing_to_draw(
    words: list[Word], world: World, warnings: list[Diagnostic], whole: Span | None = None
) -> SceneError:
    """The error for a text that names no thing and no place."""
    span = world.span(words[:1]) if words else whole or world.source.span()
    return SceneError(error(span, "this text names nothing that can be drawn", _EXAMPLE), *warnings)


def all_warnings(text: Text, world: World) -> list[Diagnostic]:
    """The world's warnings and those for the words that were left out, in the order of the text."""
    told = [word for word in text.words if word.mood == "told"]
    found = [*world.diagnostics, *_word_warnings(told + text.asides, world)]
    for word in text.respelt:
        message = f"'{word.raw}' is not a word I know, so it was read as '{word.text}'"
        found.append(warning(world.span([word]), message, respelling(word.raw, word.text)))
    return sorted(found, key=lambda each: each.span.start)


def _is_unseen(word: Word, following: Word | None) -> bool:
    """Whether the word names nothing that a picture could show, or only describes a word that does not."""
    if word.tag in ("NOUN", "NOUNS"):
        return unseen.is_unseen_noun(word.text)
    if word.tag in ("MOD", "NMOD", "NUM", "DET") and following and following.tag in ("NOUN", "NOUNS"):
        is_seen = is_everyday(word.text) or lexicon.attribute_key(word.text) == "color"
        return (unseen.is_unseen_noun(following.text) and not is_seen) or word.text in unseen.ADJECTIVES
    if word.tag.startswith("V"):
        return unseen.is_unseen_verb(base_form(word.text))
    return word.text in unseen.ADJECTIVES or (
        not word.tag and (word.text.endswith("ly") or word.text in (*DEGREES_OF_PLACE, "left", "right"))
    )


def _word_warnings(words: list[Word], world: World) -> list[Diagnostic]:
    """A warning for each unknown word, and one for each run of known words that was left out."""
    warnings: list[Diagnostic] = []
    runs: list[list[Word]] = []
    previous: Word | None = None
    for word, following in zip(words, [*words[1:], None], strict=False):
        is_used = word.start in world.used
        is_brand = word.tag == "NMOD" and (word.is_capitalised or _starts_a_noun(word, following))  # "a ferris wheel"
        is_understood = (is_used and (word.tag == "NAME" or is_brand)) or (not word.tag and word.text.endswith("ly"))
        is_understood |= is_used and word.text.endswith("ing") and not is_known(word.text) and bool(row_of(word.text))
        if word.is_content and not is_known(word.text) and not is_understood:
            hints = _spelling_hints(word) if len(warnings) < _MOST_SUGGESTIONS else ()
            outcome = "" if is_used else ", so it was left out"
            warnings.append(warning(world.span([word]), f"'{word.raw}' is not a word I know{outcome}", *hints))
        elif word.is_content and not is_used and not _is_unseen(word, following):
            if runs and runs[-1][-1] is previous and world.source.text[runs[-1][-1].end : word.start] == " ":
                runs[-1].append(word)
            else:
                runs.append([word])
        previous = word
    for run in runs:
        span = world.span(run)
        warnings.append(warning(span, f"'{span.text}' was left out: {_reason(run[-1])}"))
    return warnings


def _starts_a_noun(word: Word, following: Word | None) -> bool:
    return following is not None and is_everyday(f"{word.text} {lexicon.singular(following.text)}")


def _reason(word: Word) -> str:
    if word.tag in ("NOUN", "NOUNS") and lexicon.noun(lexicon.singular(word.text)).kind == "abstract":
        return "it names nothing that can be drawn"
    return "a scene has no way to say it here"


def _spelling_hints(word: Word) -> tuple[str, ...]:
    return tuple(respelling(word.text, spelling) for spelling in lexicon.suggest(word.text)[:1])
