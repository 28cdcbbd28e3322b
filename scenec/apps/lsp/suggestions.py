"""Completion: what may be written at the cursor, judged by the tokens before it."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from scenec.apps.lsp import glossary
from scenec.apps.lsp.analysis import Analysis
from scenec.assets.library import VENDOR_FOLDER, installed_folder
from scenec.base.project import project_root
from scenec.ir import ARRANGEMENTS, ATTRIBUTE_KEYS, BLENDS, FACINGS, FRAME_PLACES, PREPOSITIONS
from scenec.knowledge import lexicon
from scenec.knowledge.actions import built_in
from scenec.knowledge.animals.table import built_in_table
from scenec.knowledge.deeds import undergoing
from scenec.knowledge.relations import RELATIONS
from scenec.syntax.editing.saved import Edit
from scenec.syntax.editing.tokens import Token, TokenLine, key_of, line_at, phrase
from scenec.syntax.printer import quoted
from scenec.syntax.statements import CHOICES, KEYWORDS, PINS

Kind = Literal["keyword", "name", "noun", "key", "value", "relation", "asset"]
Offers = Iterable[tuple[str, str]]  # a word, and a few words about it

_PIN_VALUES = {
    "count": ("some", "many"),
    "arrange": ARRANGEMENTS,
    "place": FRAME_PLACES,
    "facing": FACINGS,
    "blend": BLENDS,
}
_WORDINGS = {words: kind for kind in RELATIONS.values() for words in (kind.name, *kind.other_words)}
_LONGEST_PHRASE = 4  # words


class Suggestion(NamedTuple):
    label: str
    kind: Kind
    detail: str
    edit: Edit


def suggestions(analysis: Analysis, offset: int) -> list[Suggestion]:
    """What may be written at the offset, best first."""
    found: dict[str, Suggestion] = {}
    for suggestion in _Cursor(analysis, offset).suggestions():
        found.setdefault(suggestion.label, suggestion)
    return list(found.values())


def _plain(words: Iterable[str]) -> Offers:
    return ((word, "") for word in words)


class _Cursor:
    def __init__(self, analysis: Analysis, offset: int) -> None:
        self.analysis, self.offset = analysis, offset
        self.line = line_at(analysis.source, offset)
        self.before = TokenLine(self.line.start, self.line.text[: offset - self.line.start])
        self.tokens = self.before.code
        typing = self.tokens and self.tokens[-1].end == offset and self.tokens[-1].kind in ("word", "unclosed")
        self.finished = self.tokens[:-1] if typing else self.tokens

    def suggestions(self) -> Iterator[Suggestion]:
        keyword, tokens = self.before.keyword, self.tokens
        if self.before.tokens and self.before.tokens[-1].kind == "comment":
            return
        if not self.finished:
            yield from self._offer(tokens, "name", self._names())
            yield from self._offer(tokens, "keyword", ((word, glossary.STATEMENTS.get(word, "")) for word in KEYWORDS))
            yield from self._offer(tokens, "keyword", glossary.QUOTATIONS.items())
        elif keyword in CHOICES:
            yield from self._offer(self._after(":|", 1), "value", _plain(CHOICES[keyword]))
        elif keyword == "use":
            yield from self._offer_quoted(tokens[1:], _plain(self._pack_names()))
        elif keyword == "background":
            assets = (asset for pack in self.analysis.catalogue.library.packs for asset in pack.backgrounds.values())
            yield from self._offer_quoted(tokens[1:], ((a.name, ", ".join(a.record.regions)) for a in assets))
        elif self.before.opening is not None:
            yield from self._attributes() if all(token.text != ")" for token in tokens) else ()
        elif keyword in ("region", "setting"):
            places = lexicon.REGIONS if keyword == "region" else self._of_backgrounds("settings")
            yield from self._offer(self._after(":|", 1), "noun", _plain(places))
        elif keyword == "no" or (keyword == "object" and any(token.text == ":" for token in tokens)):
            yield from self._offer(self._after(":|", 1), "noun", self._nouns())
        elif keyword == "prefer" or keyword not in KEYWORDS:
            yield from self._relation(tokens[keyword == "prefer" :])

    def _after(self, marks: str, least: int = 0) -> list[Token]:
        """The tokens after the last of these marks, and after the first `least` tokens."""
        cuts = (i + 1 for i, token in enumerate(self.tokens) if token.kind == "mark" and token.text in marks)
        return self.tokens[max(least, *cuts, 0) :]

    def _offer(self, typed: list[Token], kind: Kind, offers: Offers, ending: str = "") -> Iterator[Suggestion]:
        """The offers that start with the whole words already `typed`. Editors filter by the last word alone."""
        if any(token.kind != "word" for token in typed):
            return
        start = typed[0].start if typed else self.offset
        whole_words = "".join(f"{token.word} " for token in typed if token.end < self.offset)
        for word, detail in offers:
            if word.startswith(whole_words):
                yield Suggestion(word, kind, detail, Edit(start, self.offset, self._space(start) + word + ending))

    def _offer_quoted(self, typed: list[Token], offers: Offers, kind: Kind = "asset") -> Iterator[Suggestion]:
        if len(typed) > 1 or (typed and typed[0] in self.finished):
            return
        start = typed[0].start if typed else self.offset
        # The editor may have closed the quote already.
        end = next((t.end for t in self.line.code if t.start == start and t.kind == "string"), self.offset)
        for name, detail in offers:
            yield Suggestion(name, kind, detail, Edit(start, end, self._space(start) + quoted(name)))

    def _space(self, start: int) -> str:
        """A space if the text before `start` ends in a mark; else ""."""
        return " " if self.analysis.source.text[max(start - 1, 0) : start] in (":", ",", "|", "]") else ""

    def _names(self) -> Offers:
        for line in self.analysis.lines:
            if line.name:
                yield phrase(line.name), " | ".join(map(phrase, line.nouns)) or line.keyword

    def _nouns(self) -> Offers:
        packs = self.analysis.catalogue.library.packs
        for noun in self.analysis.catalogue.nouns:
            yield noun, ", ".join(dict.fromkeys(pack.name for pack in packs if noun in pack.nouns))

    def _of_backgrounds(self, field: Literal["settings", "attributes"]) -> list[str]:
        assets = (asset for pack in self.analysis.catalogue.library.packs for asset in pack.backgrounds.values())
        return sorted({word for asset in assets for word in getattr(asset.record, field)})

    def _pack_names(self) -> list[str]:
        here = self.analysis.folder.resolve()
        vendored = (p / VENDOR_FOLDER for p in (here, *here.parents) if p.is_relative_to(project_root(here)))
        folders = (folder for folder in (here, *vendored, installed_folder()) if os.path.isdir(folder))
        names = {manifest.parent.name for folder in folders for manifest in folder.glob("*/pack.json")}
        return sorted(names | {pack.name for pack in self.analysis.catalogue.library.packs})

    def _cutouts(self) -> dict[str, tuple[str, ...]]:
        """The name and the words of each cut-out that could stand for this line's noun."""
        nouns = (form for noun in self.line.nouns for form in (phrase(noun), lexicon.singular(phrase(noun))))
        shelves = (shelf for noun in nouns for shelf in self.analysis.catalogue.shelves(noun))
        return {f"{shelf.pack.name}/{entry.id}": entry.words for shelf in shelves for entry in shelf.entries}

    def _looks(self) -> Offers:
        if self.before.keyword != "object":
            return _plain(self._of_backgrounds("attributes"))
        counts = Counter(word for words in self._cutouts().values() for word in words if word)
        return ((word, f"{count} cut-out{'s' * (count != 1)}") for word, count in counts.most_common())

    def _attributes(self) -> Iterator[Suggestion]:
        item, value = self._after("(,"), self._after("(,:|")
        key = key_of(item).replace("colour", "color")
        if not key:
            used = {key_of(other) for other in self.line.attributes if other[0].start != (item and item[0].start)}
            pins = [pin for pin in PINS if self.before.keyword == "object" and (pin not in used or pin == "place")]
            keys = ((word, glossary.PINS.get(word, "")) for word in (*ATTRIBUTE_KEYS, *pins))
            rest = self.analysis.source.text[self.offset : self.line.end]
            yield from self._offer(item, "key", keys, ending="" if rest.lstrip().startswith(":") else ": ")
            yield from self._offer(value, "value", self._looks())
        elif key == "asset":
            yield from self._offer_quoted(value, ((name, ", ".join(words)) for name, words in self._cutouts().items()))
        elif key in ATTRIBUTE_KEYS:
            yield from self._offer(value, "value", (o for o in self._looks() if lexicon.attribute_key(o[0]) == key))
        else:
            yield from self._offer(value, "value", _plain(_PIN_VALUES.get(key, ())))

    def _relation(self, tokens: list[Token]) -> Iterator[Suggestion]:
        names = dict(self._names())
        names |= {region: "region" for region in lexicon.REGIONS if region not in names}
        yield from self._offer(tokens, "name", names.items())
        subject, rest = self._split_off(tokens, names, or_any_word=True)
        if not subject:
            return
        if rest and rest[0].text == "[":
            closing = next((i for i, token in enumerate(rest) if token.text == "]"), None)
            if closing is None:
                return
            rest = rest[closing + 1 :]
        denied, rest = self._split_off(rest, ("not",))
        yield from self._offer(rest, "relation", ((name, glossary.RELATIONS.get(name, "")) for name in RELATIONS))
        yield from self._offer(rest, "keyword", [] if denied else [("not", "Denies the relation.")])
        verb = bool(rest) and rest[0].kind == "string"
        if rest and rest[0].kind == "unclosed":
            verbs = built_in_table().names_by_words | built_in().names_by_words
            done = ((words, name) for words, name in verbs.items() if not words.startswith(undergoing("")))
            yield from self._offer_quoted(rest, done, "relation")
        relation, rest = (rest[0].text, rest[1:]) if verb else self._split_off(rest, _WORDINGS)
        if verb or (relation in _WORDINGS and _WORDINGS[relation].takes_two):
            joining = PREPOSITIONS if verb else ("and",)
            middle = next((i for i, t in enumerate(rest) if t.word in joining and t in self.finished), None)
            if middle is not None:
                rest = rest[middle + 1 :]
            elif rest and rest[0] in self.finished:
                yield from self._offer([t for t in rest if t not in self.finished], "keyword", _plain(joining))
        if relation:
            # A member may be related to another of its group, but nothing else to itself.
            members = any(token.text == "[" for token in tokens)
            yield from self._offer(rest, "name", (offer for offer in names.items() if members or offer[0] != subject))

    def _split_off(
        self, tokens: list[Token], phrases: Iterable[str], or_any_word: bool = False
    ) -> tuple[str, list[Token]]:
        """The longest of the phrases with which the tokens start, and the tokens after it."""
        known = set(phrases)
        for length in range(sum(token in self.finished for token in tokens[:_LONGEST_PHRASE]), 0, -1):
            if phrase(tokens[:length]) in known or (or_any_word and length == 1):
                return phrase(tokens[:length]), tokens[length:]
        return "", tokens
