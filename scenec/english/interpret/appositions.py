"""Phrases that only say who was just named: "two girls, Mia and Zoe,", "the dog, a black poodle,"."""

from collections import defaultdict

from scenec.english.interpret.nominals import read_nominal
from scenec.english.parse.phrases import Phrase, Sentence

_MOST_NAMED = 8


def hosts_in(sentence: Sentence) -> dict[Phrase, Phrase]:
    """For each such phrase, the one that it says more of."""
    lists: dict[Phrase, list[Phrase]] = defaultdict(list)
    for phrase in sentence.phrases:
        lists[phrase.first_conjunct or phrase].append(phrase)
    hosts: dict[Phrase, Phrase] = {}
    for members in lists.values():
        for index in range(max(0, len(members) - 1 - _MOST_NAMED), len(members) - 1):
            host, rest = members[index], members[index + 1 :]
            if _are_named_by(host, rest):
                hosts |= dict.fromkeys(rest, host)
                break
    return hosts


def _are_named_by(host: Phrase, rest: list[Phrase]) -> bool:
    """Whether the rest of a list, after a comma, is as many as the host, and each one of its kind."""
    if rest[0].conjunction != "," or host.of or host.head.tag not in ("NOUN", "NOUNS"):
        return False
    nominal = read_nominal(host)
    count = nominal.count or (1 if host.is_definite and not nominal.is_plural else None)
    is_counted = count == len(rest) or (host.is_definite and nominal.is_plural and count is None and len(rest) > 1)
    return is_counted and all(_is_one_of(phrase, host) for phrase in rest)


def _is_one_of(phrase: Phrase, host: Phrase) -> bool:
    if phrase.head.tag == "NAME":
        return host.is_animate
    return phrase.words[0].text in ("a", "an") and read_nominal(host).noun in phrase.entry.broader
