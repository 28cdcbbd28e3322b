"""Compile WordNet 3.0 and `everyday.txt` into the tables in scenec/knowledge/lexicon/data.

    NLTK_DATA=FOLDER python -m tools.lexicon.build

FOLDER needs `corpora/wordnet` from NLTK's data (conda-forge's `nltk_data` has it). NLTK reads it only when no
other account can write to it.
"""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from nltk.corpus import wordnet

from scenec.base.records import replace
from scenec.knowledge.lexicon.nouns import SAME_AS_TABLED
from scenec.knowledge.lexicon.tables import DATA
from tools.lexicon.classes import abstract_rows, verb_rows
from tools.lexicon.everyday import SOURCE, Entry, read_entries
from tools.lexicon.rows import sense_rows, word_rows

Synset = Any

# How much likelier than its count in running text a sense is when the text describes a picture.
PICTURE_WORTH = {"artifact": 6, "animal": 6, "food": 6, "plant": 3, "object": 4, "body": 3, "person": 2,
                 "location": 1.5, "substance": 2}  # fmt: skip
FILES_OF_KIND = {
    "person": ("person",), "animal": ("animal",), "plant": ("plant",), "food": ("food",),
    "body part": ("body", "animal"), "scenery": ("object", "phenomenon"), "region": ("object", "artifact", "location"),
    "setting": ("artifact", "location", "object"), "thing": ("artifact", "object"),
}  # fmt: skip
KIND_OF_FILE = {"person": "person", "animal": "animal", "plant": "plant", "food": "food", "body": "body part"}
EVERYDAY_LEVEL = 5  # tabled nouns count as at least this usual
ABSTRACT = Entry("-", kind="abstract")
TOP_LEVEL = 9
# The most letters in a word that WordNet's tagged texts never use, for it to be kept.
LONGEST_RARE_COMPOUND, LONGEST_RARE_THING, LONGEST_RARE_WORD = 15, 13, 11


def lexical_file(synset: Synset) -> str:
    return str(synset.lexname().removeprefix("noun."))


def spelling(lemma: Any) -> str:
    return str(lemma.name().lower().replace("_", " ").replace("-", " "))


@cache
def _counts() -> dict[str, int]:
    # `Lemma.count` searches the file at every call, which takes minutes over all of WordNet.
    return {key: int(times) for key, _, times in (line.split() for line in wordnet.open("cntlist.rev"))}


def count(lemma: Any) -> int:
    """How often this sense of the word was met in WordNet's tagged texts."""
    return _counts().get(lemma.key(), 0)


def is_common_word(lemma: Any) -> bool:
    """False for names, Latin taxa and abbreviations; true for the rest, "German shepherd" and "Frisbee" too."""
    name, synset = lemma.name(), lemma.synset()
    if not re.fullmatch(r"[A-Za-z]{2,}([_-][A-Za-z]+)?", name) or synset.instance_hypernyms():
        return False
    if name.islower() or synset.pos() != "n":
        return bool(name.islower() or count(lemma))
    if lexical_file(synset) == "animal":
        return any(ancestor.name() == "domestic_animal.n.01" for ancestor in ancestors(synset))
    return lexical_file(synset) in ("artifact", "food") and not name.isupper()


def ancestors(synset: Synset) -> list[Synset]:
    """The synset and its hypernyms, nearest first."""
    found = [synset]
    for member in found:
        found += [parent for parent in sorted(member.hypernyms()) if parent not in found]
    return found


def tabled_senses(entries: list[Entry]) -> dict[Synset, Entry]:
    """Which WordNet senses the tabled nouns stand for. Senses given by name win over guessed ones."""
    senses: dict[Synset, Entry] = {}
    for entry in entries:
        for name in entry.senses or ():
            senses.setdefault(wordnet.synset(name), entry)
    for entry in entries:
        if entry.senses is None and entry.names:
            files = FILES_OF_KIND.get(entry.kind, ("artifact",))
            candidates = (s for name in entry.names for s in wordnet.synsets(name.replace(" ", "_"), "n"))
            if (sense := next((s for s in candidates if lexical_file(s) in files), None)) is not None:
                senses.setdefault(sense, entry)
    return senses


def pictured_sense(lemmas: list[Any]) -> Synset:
    """The sense of a noun that a description of a picture most likely means."""
    order = wordnet.synsets(lemmas[0].name(), "n")

    def worth(lemma: Any) -> float:
        rank = order.index(lemma.synset()) if lemma.synset() in order else len(order)
        return float((count(lemma) + 1) * PICTURE_WORTH.get(lexical_file(lemma.synset()), 1) / (1 + rank))

    return max(lemmas, key=worth).synset()


def inherited_entry(
    sense: Synset, synonyms: tuple[str, ...], tabled: dict[Synset, Entry], roots: dict[str, Entry]
) -> Entry:
    """The entry for a sense, made from that of its nearest tabled ancestor; ABSTRACT if it cannot be drawn."""
    file = lexical_file(sense)
    nearest = next((tabled[synset] for synset in ancestors(sense) if synset in tabled), ABSTRACT)
    if file not in PICTURE_WORTH and file != "Tops" and not (file == "communication" and nearest.names):
        return ABSTRACT
    if not nearest.names and file in KIND_OF_FILE:  # WordNet keeps a mane and a petal outside their owners' trees
        nearest = roots[KIND_OF_FILE[file]] if file not in ("animal", "plant") else roots["part"]
    entry = nearest.untabled_kind(() if nearest.kind == "abstract" else synonyms)
    is_the_same = tabled.get(sense) is nearest and nearest.names and nearest.kind != "abstract"
    return replace(entry, label=f"{entry.label}=", traits=entry.traits | {SAME_AS_TABLED}) if is_the_same else entry


def level(times: int) -> int:
    """How usual a word that was met so many times is, on a scale of doublings."""
    return min(TOP_LEVEL, round(math.log2(times + 1)))


def is_obscure(word: str, levels: dict[str, int], entry: Entry | None) -> bool:
    """Whether a description of a picture will hardly use the word. Leaving those out keeps the tables small."""
    if any(levels.values()):
        return False
    if " " in word:
        return entry is not None and (
            entry.kind in ("body part", "part") or not entry.broader or len(word) > LONGEST_RARE_COMPOUND
        )
    if entry is not None and entry.kind != "abstract":
        return len(word) > LONGEST_RARE_THING
    return len(word) > LONGEST_RARE_WORD or word.endswith(("ly", "ness", "ism", "itis", "osis"))


def write_table(name: str, rows: Iterable[Sequence[str]]) -> None:
    lines = ["\t".join(row) + "\n" for row in sorted(rows, key=lambda row: row[0].encode())]
    (DATA / f"{name}.tsv").write_text("".join(lines), encoding="utf-8", newline="\n")


def collect_lemmas() -> dict[str, dict[str, list[Any]]]:
    """For each spelling, its lemmas by word class."""
    lemmas: dict[str, dict[str, list[Any]]] = defaultdict(lambda: defaultdict(list))
    for synset in wordnet.all_synsets():
        word_class = synset.pos().replace("s", "a")
        for lemma in filter(is_common_word, synset.lemmas()):
            if word_class == "n" or " " not in spelling(lemma):
                lemmas[spelling(lemma)][word_class].append(lemma)
    return lemmas


def choose_nouns(lemmas: dict[str, dict[str, list[Any]]], entries: list[Entry]) -> dict[str, Entry]:
    """The entry for every noun: its own if it is tabled, and else an inherited one."""
    tabled = tabled_senses(entries)
    roots = {entry.kind: entry for entry in reversed(entries)}
    senses = {word: pictured_sense(classes["n"]) for word, classes in lemmas.items() if "n" in classes}
    nouns = {}
    for word, sense in senses.items():
        usual = tuple(spelling(x) for x in sense.lemmas() if count(x) > 1 and senses.get(spelling(x)) == sense)
        entry = inherited_entry(sense, usual, tabled, roots)
        if " " not in word or entry.kind != "abstract":
            nouns[word] = entry
    names = [name for entry in entries for name in entry.names]
    if repeated := sorted({name for name in names if names.count(name) > 1}):
        raise SystemExit(f"everyday.txt lists these twice: {', '.join(repeated)}")
    return nouns | {name: entry for entry in entries for name in entry.names}


def write_irregular_forms(name: str, word_class: str, known: set[str]) -> None:
    lines = (line.split() for line in wordnet.open(f"{word_class}.exc"))
    forms = {form: [lemma for lemma in lemmas if lemma in known and lemma != form] for form, *lemmas in lines}
    write_table(name, ([form, *lemmas] for form, lemmas in forms.items() if lemmas and form.isalpha()))


def main() -> None:
    entries, lemmas = read_entries(SOURCE.read_text(encoding="utf-8")), collect_lemmas()
    nouns = choose_nouns(lemmas, entries)
    everyday = {name for entry in entries for name in entry.names}
    levels = {
        word: {name: level(sum(count(lemma) for lemma in found)) for name, found in classes.items()}
        for word, classes in lemmas.items()
        if word in nouns or " " not in word
    }
    levels = {word: classes for word, classes in levels.items() if not is_obscure(word, classes, nouns.get(word))}
    nouns = {word: entry for word, entry in nouns.items() if word in levels or word in everyday}
    for word in everyday:
        levels[word] = levels.get(word, {}) | {"n": max(EVERYDAY_LEVEL, levels.get(word, {}).get("n", 0)), "e": 0}

    write_table("senses", sense_rows(nouns))
    write_table("words", word_rows(levels, nouns))
    write_table("verbs", verb_rows(lemmas, levels, count))
    write_table("abstract_nouns", abstract_rows(lemmas, (w for w, e in nouns.items() if e.kind == "abstract"), count))
    write_irregular_forms("irregular_nouns", "noun", set(nouns))
    write_irregular_forms("irregular_verbs", "verb", {word for word, classes in levels.items() if "v" in classes})
    (DATA / "LICENSE-WordNet.txt").write_text(wordnet.license(), encoding="utf-8")
    print(f"{len(levels)} words, {len(nouns)} nouns, {len(everyday)} of them tabled in {len(entries)} entries")


if __name__ == "__main__":
    main()
