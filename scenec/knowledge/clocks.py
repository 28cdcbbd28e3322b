"""The words that tell the time on a clock."""

from scenec.knowledge.lexicon import Noun
from scenec.knowledge.wordlists import wordset

CLOCK = "clock"  # what shows a time, where the text names nothing else
SHOWING = wordset("show shows showed showing say says said saying read reads reading strikes struck striking")
BEFORE_A_TIME = wordset("at to set it time the now pointing points")  # "set to", "the time is now"
AFTER_A_TIME = wordset("o'clock oclock pm am")
MINUTES = wordset("minute minutes")
PARTS_OF_AN_HOUR = {"half": 30, "quarter": 15}
NAMED_TIMES = {"noon": "12:00", "midday": "12:00", "midnight": "12:00"}
_TIMEPIECES = wordset("clock watch")


def tells_time(noun: Noun) -> bool:
    return not _TIMEPIECES.isdisjoint((*noun.word.split(), noun.category, *noun.broader))
