"""A position among a sentence's phrases, with what can be told by looking a few of them ahead."""

from scenec.english.parse.chunker import Chunk
from scenec.english.parse.phrases import Phrase
from scenec.english.parse.vocabulary import BE

END = Chunk("END", [])
_LOOK_AHEAD = 12  # chunks
_FARTHEST_OBJECT = 4


def is_finite(chunk: Chunk) -> bool:
    """Whether the chunk is a verb group that can be the main verb of a clause."""
    return (
        chunk.kind == "VERB" and chunk.words[0].tag in ("VS", "VBASE", "BE", "AUX") and chunk.words[0].text != "being"
    )


class Cursor:
    def __init__(self, chunks: list[Chunk]) -> None:
        self.chunks = chunks
        self.index = 0
        self.previous = END  # adverbs aside

    def peek(self, offset: int = 1) -> Chunk:
        return self.chunks[self.index + offset] if 0 <= self.index + offset < len(self.chunks) else END

    def follows_list_member(self) -> bool:
        """Whether only "and", a comma or both stand between this phrase and an earlier noun phrase."""
        return self.peek(-2).kind == "NP" or (self.peek(-2).kind, self.peek(-3).kind) == ("COMMA", "NP")

    def list_goes_on(self) -> bool:
        return self.peek().kind in ("AND", "COMMA") and self.peek(2).kind in ("NP", "AND")

    def leaves_gap(self) -> bool:
        """Whether a verb follows that lacks its object, as in "(the hat that) he wears"."""
        is_stranded = self.peek(2).kind == "NP" and self.peek(3).text == "to" and is_finite(self.peek(4))
        if is_stranded:  # "(the girl) I gave the book to is"
            return self.peek().kind == "VERB"
        offset = 2 + (self.peek(2).kind in ("PREP", "ADV"))
        return self.peek().kind == "VERB" and self.peek(offset).kind in ("END", "VERB", "COMMA")

    def next_object(self) -> Phrase | None:
        """The noun phrase after the coming verbs, prepositions and adverbs, if one is near."""
        ahead = (self.peek(offset) for offset in range(1, _FARTHEST_OBJECT + 1))
        return next((chunk.phrase for chunk in ahead if chunk.kind not in ("VERB", "PREP", "ADV")), None)

    def object_of_next_preposition(self) -> Phrase | None:
        """The sofa of "(is) behind and to the left of the sofa", which both prepositions govern."""
        is_shared = self.previous.text in BE and (self.peek().kind, self.peek(2).kind) == ("AND", "PREP")
        target = self.peek(3).phrase
        return target.core if is_shared and target else None

    def what_follows(self, verb_needs_subject: bool) -> str:
        """What comes after this noun phrase: "verb" (one with no other subject), "participle", a preposition or ""."""
        after_comma = self.peek(-2).kind == "COMMA"
        for offset in range(1, _LOOK_AHEAD):
            ahead = self.peek(offset)
            if is_finite(ahead) and (verb_needs_subject or after_comma):
                return "verb"
            if is_finite(ahead) and offset == 1:
                return ""
            if ahead.kind not in ("NP", "PREP", "ADV") and not (ahead.kind == "AND" and offset == 1 and after_comma):
                break
        return {"VERB": "participle", "PREP": self.peek().text}.get(self.peek().kind, "")

    def opens_clause(self, clause_has_verb: bool) -> bool:
        """Whether this preposition is fronted, as in "..., and behind it stands a tree"."""
        after = self.peek(2 + (self.peek(2).kind == "COMMA"))
        inverted = is_finite(after) and (clause_has_verb or self.previous.kind != "COMMA")
        return after.kind == "THERE" or inverted or (after.kind == "NP" and self.peek(2).kind != "COMMA")

    def points_back_to_person(self) -> bool:
        """Whether this "with" phrase ends in "him" or "her": "(a man on a bench) with a dog beside him"."""
        later = self.peek(3).phrase or self.peek(4).phrase
        goes_on = self.peek(2).kind in ("PREP", "VERB")
        return goes_on and later is not None and later.core.words[0].text in ("him", "her", "his")
