"""Finding an action that is given in the table's own words: "a girl is seen washing her hands"."""

from scenec.english.parse.vocabulary import BE, POSSESSIVES
from scenec.english.parse.words import Word, joined
from scenec.knowledge import verb_roles

_LONGEST_ACTION = 6  # words
_LONGEST_HELPERS = 3  # "is preferably not"


def with_exact_actions(words: list[Word]) -> list[Word]:
    """The words with "seen" and the row's words after it as one verb, to which no other rule applies."""
    if verb_roles.EXACTLY.isdisjoint([word.text for word in words]):
        return words
    kept: list[Word] = []
    index = 0
    while index < len(words):
        is_cue = words[index].text in verb_roles.EXACTLY and any(w.text in BE for w in kept[-_LONGEST_HELPERS:])
        action, length = _action_at(words[index + 1 : index + 1 + _LONGEST_ACTION]) if is_cue else ("", 0)
        if action and words[index].text != verb_roles.cue_for(action):
            action, length = "", 0
        kept.append(joined(words[index : index + 1 + length], verb_roles.ANY_ACTION) if action else words[index])
        kept[-1].action = action
        index += 1 + length
    return kept


def _action_at(words: list[Word]) -> tuple[str, int]:
    """The longest words of a row that these start with, and how many they take; "" if there are none."""
    for length in range(len(words), 0, -1):
        said = [word.raw.lower() for word in words[:length]]
        bare = [text for text in said[:-1] if text != "the" and text not in POSSESSIVES] + said[-1:]
        for action in (" ".join(said), " ".join(bare)):
            if verb_roles.is_an_action(action):
                return action, length
    return "", 0
