"""The words for times of day, weathers and seasons, each with the value that it gives the option."""

from scenec.ir import OptionKey, Scene
from scenec.knowledge.lexicon import Noun
from scenec.knowledge.places import SNOW
from scenec.knowledge.wordlists import wordmap, wordset

TIMES = wordmap(
    dawn="dawn sunrise daybreak", day="day daytime daylight noon midday afternoon morning",
    dusk="dusk sunset twilight evening sundown", night="night nighttime night_time midnight moonlight moonlit starry "
    "bedtime",
)  # fmt: skip
WEATHERS = wordmap(
    clear="sunny sunshine sunlight sunlit cloudless", overcast="overcast cloudy",
    fog="fog foggy mist misty haze hazy", snow="snowing snowfall snowstorm snow_storm blizzard",
    rain="rain rainy raining drizzle storm stormy rainstorm thunderstorm downpour",
)  # fmt: skip
SEASONS = wordmap(spring="spring springtime", summer="summer summertime", autumn="autumn fall", winter="winter wintry")
CONDITIONS: dict[OptionKey, dict[str, str]] = {"time": TIMES, "weather": WEATHERS, "season": SEASONS}
CONDITION_NOUNS = wordset("weather time season")  # "foggy weather"
WEAKEST = "day"  # any other time replaces it: "a winter day at dusk" is at dusk

# They tell the weather only of a day: "a clear day", but "a clear vase".
WEATHER_OF_A_DAY = wordmap(clear="clear bright", snow="snowy", overcast="gray grey", rain="wet")
# From a word that names a condition only in one construction, to a word that always does.
AS_NOUN = wordmap(night="dark darkness")  # "in the dark"
AFTER_IT = {"rains": "rain", "snows": "snowing", "dark": "night", "snowy": "snowing"}  # "it is dark"
UNDER_SNOW = wordset("snowy snow_covered")  # winter puts snow on the ground
_MADE_OF_SNOW = wordset("snowman snowball igloo")
OF_THE_SUN = {"set": "sunset", "rise": "sunrise"}
AS_VERB = {"rain": "raining", "snow": "snowing"}

# What follows "it is" in a description.
WORDINGS = {"day": "daytime", "clear": "sunny", "fog": "foggy", "rain": "raining", "snow": "snowing"}

# What backgrounds have, and what grading can make of them.
FALLING = ("rain", "snow")  # the weathers that no room shows
NIGHT, WINTER = "night", "winter"
TURNED_SEASONS = ("autumn", WINTER)  # in which a tree or a leaf needs an asset of its own
ALSO_SAID = {"sunny": "clear", "cloudy": "overcast"}
UNSTATED = {"time": "day", "weather": "clear", "season": "summer"}
UNREMARKABLE = {"day", "clear", "overcast", "summer", "spring"}
# What a background also passes for. A still picture does not tell a rising sun from a setting one.
PASSES_FOR = {"dawn": "dusk", "dusk": "dawn", "rain": "overcast", "fog": "overcast", "spring": "summer"}
# Grading can take light away and add snow or fog, but not the reverse. What is not listed can become anything.
CAN_BECOME = {
    "dawn": ("night",),
    "dusk": ("night",),
    "night": (),
    "fog": ("rain", "snow"),
    "rain": ("fog", "snow"),
    "snow": ("fog",),
    "autumn": ("winter",),
    "winter": (),
}


def names_condition(word: str) -> bool:
    return any(word in table for table in CONDITIONS.values())


def is_snowed_on(noun: Noun) -> bool:
    """Whether it is a part of the land that winter covers with snow."""
    return noun.is_place and "outdoor" in noun.traits and noun.category not in ("snow", "sky")


def needs_winter(noun: Noun) -> bool:
    """Whether it is made of snow."""
    return noun.word in _MADE_OF_SNOW


def is_sun(word: str) -> bool:
    return word == "sun"


def is_snowy(*values: object) -> bool:
    """Whether any of these seasons or weathers puts snow on the ground."""
    return any(value in ("winter", "snow") for value in values)


def season_of(scene: Scene) -> str:
    """Return the season that the scene names, or that its snow implies; "" if there is none."""
    is_white = is_snowy(scene.value("weather", "")) or any(place.noun == SNOW for place in scene.places)
    return str(scene.value("season", WINTER if is_white else ""))
