"""What an adjective does: most become attributes, some set the weather or a place in the frame."""

from scenec.english.interpret import paths
from scenec.english.interpret.memory import Memory
from scenec.english.interpret.nominals import Nominal, Quality
from scenec.english.interpret.world import Fact, Thing, World
from scenec.english.parse import vocabulary as v
from scenec.english.parse.words import Word
from scenec.ir import OptionKey
from scenec.knowledge import lexicon

_CONDITIONS: dict[OptionKey, dict[str, str]] = {"time": v.TIMES, "weather": v.WEATHERS, "season": v.SEASONS}
# They tell the weather only of a day: "a clear day", but "a clear vase".
_OF_A_DAY = {
    "clear": "clear",
    "bright": "clear",
    "snowy": "snow",
    "gray": "overcast",
    "grey": "overcast",
    "wet": "rain",
}
_FRAME = {"left": "left", "leftmost": "left", "right": "right", "rightmost": "right", "middle": "center",
          "background": "background", "foreground": "foreground", "distant": "background"}  # fmt: skip
_BODY = {"haired": "hair", "eyed": "eye", "tailed": "tail"}


def set_condition(world: World, text: str, words: list[Word]) -> bool:
    """Set the time, weather or season if the word names one."""
    for key, table in _CONDITIONS.items():
        if text in table:
            world.set_option(key, table[text], words)
            return True
    return False


def set_conditions(world: World, nominal: Nominal) -> bool:
    """The same for a whole phrase: "a foggy winter morning"."""
    if not nominal.noun_words:
        return False
    head = lexicon.singular(nominal.noun_words[-1].text)
    if nominal.noun in ("dark", "darkness"):  # "in the dark"
        return set_condition(world, "night", nominal.noun_words)
    names_one = any(head in table for table in _CONDITIONS.values())
    if not names_one and not (
        head in ("weather", "time", "season") and len(nominal.noun_words + nominal.qualities) > 1
    ):
        return False
    world.use(nominal.noun_words[-1], *nominal.grammar_words)
    if nominal.noun in v.WEATHERS and len(nominal.noun_words) > 1:
        return set_condition(world, nominal.noun, nominal.noun_words)
    for word in [*(word for quality in nominal.qualities for word in quality.words), *nominal.noun_words]:
        if not set_condition(world, lexicon.singular(word.text), [word]) and word.text in _OF_A_DAY:
            world.set_option("weather", _OF_A_DAY[word.text], [word])
    return True


def apply_quality(memory: Memory, thing: Thing, quality: Quality) -> None:
    world = memory.world
    span = world.span(quality.words)
    first, _, last = quality.text.rpartition(" ")
    if thing.is_absent:
        return
    world.use(*quality.words)
    if thing.is_place and set_condition(world, quality.text, quality.words) and quality.text not in v.WEATHERS:
        return
    if quality.text in _FRAME and not thing.is_attached and not thing.is_place:
        add_place(thing, _FRAME[quality.text])
    elif quality.text == "close up":
        return
    elif last in ("covered", "capped", "lined") and first and lexicon.noun(first).known and " " not in first:
        cover = next(iter(memory.by_noun[first]), None) or memory.add(Thing(first, span))
        if last == "lined" and paths.can_line(cover, thing):
            cover.count = cover.count if "mass" in cover.entry.traits or cover.count != 1 else "some"
            world.facts.append(Fact(cover, "along", thing, span))
        else:
            world.facts.append(Fact(cover, "lining" if last == "lined" else "covering", thing, span, quoted=True))
    elif last in _BODY and lexicon.attribute_key(first):
        part = memory.add(Thing(_BODY[last], span))
        part.describe(first, span)
        world.facts.append(Fact(thing, "has", part, span))
    else:
        thing.describe(quality.text, span)


def add_place(thing: Thing, place: str) -> None:
    if place not in thing.place:
        thing.place = sorted([*thing.place, place])
