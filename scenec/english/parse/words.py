"""The words of a text, each with its position in the source, and what was set aside from them."""

import unicodedata
from typing import Literal

from msgspec import Struct, field

from scenec.english.parse.vocabulary import FUNCTION_WORDS

# What is `supposed` is only wished or asked about. An open question takes for `granted` what it says.
Mood = Literal["told", "granted", "supposed", "spoken"]
# What is `over` may have left something to see. What is only usual, or yet to come, is `unreal`.
When = Literal["now", "over", "unreal"]


class Word(Struct, eq=False):
    text: str  # lower case, with spaces for hyphens
    raw: str
    start: int
    end: int
    tag: str = ""  # a terminal of grammar/english.lark; empty for a word that the parser passed over
    mood: Mood = "told"
    when: When = "now"
    is_quality: bool = False  # it stands for a phrase that describes the noun before it
    action: str = ""  # the words of the table of actions that it stands for, to be taken as they are
    is_name: bool = False  # the whole text shows it to be someone's name

    @property
    def is_content(self) -> bool:
        """Whether it carries meaning, so that leaving it out needs a warning."""
        if self.text in FUNCTION_WORDS:  # but "back" and "can" may be nouns
            return self.tag in ("NOUN", "NOUNS")
        return self.tag != "AUX" and self.text[0].isalnum()

    @property
    def is_one_word(self) -> bool:
        """Whether it is all letters, with their accents."""
        return self.text.isalpha() or all(unicodedata.category(character)[0] in "LM" for character in self.text)

    @property
    def has_no_case(self) -> bool:
        """Whether it is in a script without capitals, and so in English can only be a name."""
        return unicodedata.category(self.raw[0]) == "Lo"

    @property
    def is_capitalised(self) -> bool:
        return self.raw[0].isupper() and not self.raw.isupper()


class Quotation(Struct, frozen=True):
    """What someone says, what is written on a thing, or the time that a clock shows."""

    kind: Literal["speech", "text", "time"]
    value: str
    start: int
    end: int
    near: int  # whoever it belongs to is mentioned about here
    bearer_follows: bool = False


class Text(Struct):
    sentences: list[list[Word]] = field(default_factory=list)
    asides: list[Word] = field(default_factory=list)  # such as measures: they could be seen, but a scene cannot say so
    quotations: list[Quotation] = field(default_factory=list)
    respelt: list[Word] = field(default_factory=list)  # typing mistakes, with what they were read as

    @property
    def words(self) -> list[Word]:
        return [word for sentence in self.sentences for word in sentence]


def joined(words: list[Word], text: str = "") -> Word:
    """The words as one, which reads as `text` if that is given."""
    text, raw = text or " ".join(word.text for word in words), " ".join(word.raw for word in words)
    return Word(text, raw, words[0].start, words[-1].end, mood=words[0].mood)


def text_at(words: list[Word], index: int) -> str:
    """The word at this index; "" past either end."""
    return words[index].text if 0 <= index < len(words) else ""


def in_mood(words: list[Word], mood: Mood) -> list[Word]:
    for word in words:
        word.mood = mood
    return words
