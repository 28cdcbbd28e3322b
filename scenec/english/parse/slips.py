"""Reading a plain typing mistake as the word that was meant."""

from collections.abc import Callable

from scenec.english.parse.tag_costs import is_known
from scenec.english.parse.words import Word
from scenec.knowledge.lexicon.inflection import singular
from scenec.knowledge.lexicon.spelling import correction

IsOwn = Callable[[str], bool]  # whether a word is the user's own, such as a class of their pack
_MOST_CORRECTIONS = 200  # each searches the lexicon


def mend_slips(words: list[Word], is_own: IsOwn) -> list[Word]:
    """Respell the words in place, and return those that were. What has a capital may be a name, and is left alone."""
    spelt = [word for word in words if word.raw.isalpha()]
    unknown = [word for word in spelt if not word.is_capitalised and not is_known(word.text)]
    if 2 * len(unknown) > len(spelt):  # it may be no English at all
        return []
    mended = []
    for word in unknown[:_MOST_CORRECTIONS]:
        if (meant := correction(word.text)) and not (is_own(word.text) or is_own(singular(word.text))):
            word.text = meant
            mended.append(word)
    return mended
