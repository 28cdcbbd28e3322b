"""Reading a photo's captions with the English stage, and tying what they say to the right object."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from scenec import english
from scenec.base.diagnostics import SceneError
from scenec.base.sources import text_source
from scenec.importers.analysis.candidates import Candidate, Said
from scenec.importers.analysis.colours import colour_shares
from scenec.importers.analysis.things import Array, Thing, rows_and_columns
from scenec.ir import Object, Scene
from scenec.knowledge import adjectives, idioms, lexicon
from scenec.knowledge.photo_objects import IDLE_VERBS, PLAIN_PEOPLE, WORN_KINDS
from scenec.knowledge.relation_kinds import RelationKind
from scenec.knowledge.relations import kind_of

_MOST_CAPTIONS, _LONGEST_CAPTION = 7, 400
_LOOKS = ("age", "material", "pattern")
_PROMINENCE = 3.0  # a caption's "a dog" is the dog with this many times the area of any other
_MOST_SETTINGS = 3
_ENOUGH_CAPTIONS = 3  # for it to matter that none names a thing
_LEAST_COLOUR_SHARE, _MOST_RIVAL_SHARE = 0.2, 0.3  # to tell a thing by colour: of its pixels, and of that in a rival


@dataclass(frozen=True)
class Captions:
    scenes: tuple[Scene, ...]

    @classmethod
    def read(cls, texts: Iterable[str]) -> Captions:
        scenes = []
        for text in list(texts)[:_MOST_CAPTIONS]:
            with suppress(SceneError):
                scenes.append(english.to_scene(text_source("<caption>", text[:_LONGEST_CAPTION]))[0])
        return cls(tuple(scenes))

    @property
    def settings(self) -> list[str]:
        """Return the kinds of place that are named, the commonest first."""
        named = (place.noun for scene in self.scenes for place in scene.places if place.kind == "setting")
        return [noun for noun, _ in Counter(named).most_common(_MOST_SETTINGS)]

    @property
    def nouns(self) -> Counter[str]:
        return Counter(noun for scene in self.scenes for noun in dict.fromkeys(thing.noun for thing in scene.objects))

    def never_name(self, thing: Thing) -> bool:
        """Whether several people described the photo and none named this. It is then often hard to recognise."""
        category = lexicon.noun(thing.noun).category
        named = any(_mentions(scene, category) for scene in self.scenes)
        is_left_out = len(self.scenes) >= _ENOUGH_CAPTIONS and not named
        return is_left_out and category != idioms.PERSON and lexicon.noun(thing.noun).known

    def about(self, candidate: Candidate, things: Sequence[Thing], pixels: Array) -> Said:
        """Return what the captions say of this candidate."""
        thing = candidate.thing
        category = lexicon.noun(thing.noun).category
        peers = [other for other in things if lexicon.noun(other.noun).category == category]

        def share(peer: Thing, colour: str) -> float:
            return colour_shares(pixels[rows_and_columns(peer.box)][peer.mask]).get(colour, 0.0)

        mentions = [
            (scene, mention)
            for scene in self.scenes
            for mention in _mentions(scene, category)
            if _refers(scene, mention, candidate, peers, share)
        ]
        return _agreed(mentions, thing.noun)


def _mentions(scene: Scene, category: str) -> list[Object]:
    return [thing for thing in scene.objects if lexicon.noun(thing.noun).category == category]


def _related(scene: Scene, mention: Object, wanted: Callable[[RelationKind], bool]) -> list[Object]:
    stated = (r for r in scene.relations if r.subject.id == mention.id and wanted(kind_of(r)) and not r.negated)
    return [other for r in stated if isinstance(other := scene.by_id[r.object.id], Object)]


def _looks(mention: Object, *keys: str) -> list[str]:
    return [lexicon.same_attribute(look.value) for look in mention.attributes if look.key in keys]


def _refers(
    scene: Scene, mention: Object, candidate: Candidate, peers: Sequence[Thing], share: Callable[[Thing, str], float]
) -> bool:
    """Return whether the mention is surely of the candidate. A missing word is better than a false one."""
    thing = candidate.thing
    rivals = [peer for peer in peers if peer is not thing and not peer.crowd and peer.area * _PROMINENCE > thing.area]
    alone = len(_mentions(scene, lexicon.noun(thing.noun).category)) == 1
    if mention.count != 1:  # what is said of "two brown cows" is true of each
        return alone and (not isinstance(mention.count, int) or len(rivals) < mention.count)
    if alone and not rivals:
        return True
    gear = _related(scene, mention, lambda kind: kind.as_mount or kind.in_hand or kind.rests_on_top)
    used = {lexicon.noun(other.noun).category for other in gear}
    if used & {item.thing.noun for item in candidate.gear} and not any(r.area > thing.area for r in rivals):
        return True
    clothes = [
        colour for worn in _related(scene, mention, lambda kind: kind.on_body) for colour in _looks(worn, "color")
    ]
    colours = (_looks(mention, "color") if lexicon.noun(mention.noun).kind != idioms.PERSON else clothes)[:1]
    return any(
        share(thing, c) > _LEAST_COLOUR_SHARE and all(share(r, c) < _MOST_RIVAL_SHARE * share(thing, c) for r in rivals)
        for c in colours
    )


def _agreed(mentions: Sequence[tuple[Scene, Object]], label: str) -> Said:
    """Return what the mentions agree on. One is enough for a colour or a jacket; a breed or an action needs two."""

    def voiced(words: Iterable[str], least: int = 1) -> list[str]:
        return [word for word, count in Counter(words).most_common() if count >= least]

    nouns = [mention.noun for _, mention in mentions]
    singles = [mention for _, mention in mentions if mention.count == 1]
    is_person = lexicon.noun(label).kind == idioms.PERSON
    kinds = [noun for noun in voiced(nouns, 2) if _is_kind_of(noun, label)]
    plain = voiced(filter(None, map(_plain_person, nouns))) if is_person else []
    if len({sex for word in plain for sex in lexicon.noun(word).implies} & adjectives.PRONOUN_OF_SEX.keys()) > 1:
        plain = plain[:1] if sum(_plain_person(noun) == plain[1] for noun in nouns) == 1 < len(nouns) - 2 else []
    # A more exact noun takes the label's place only when most captions use it, since its real size comes with it.
    exact = [noun for noun in kinds[:1] if not is_person and 2 * nouns.count(noun) >= len(nouns)]
    noun = next(iter(plain or exact), label)
    worn = (
        " ".join([*_looks(other, "color")[:1], other.noun])
        for scene, mention in mentions
        for other in _related(scene, mention, lambda kind: kind.on_body or kind.owns)
        if mention.count == 1 and lexicon.noun(other.noun).kind in WORN_KINDS
    )
    actions = voiced((word for mention in singles for word in _looks(mention, "action") if word not in IDLE_VERBS), 2)
    return Said(
        noun,
        also=tuple(word for word in (*kinds, label) if word != noun and word not in (*PLAIN_PEOPLE, idioms.PERSON)),
        colours=tuple(voiced(word for mention in singles for word in _looks(mention, "color"))),
        pose=next(iter(voiced(word for _, mention in mentions for word in _looks(mention, "pose"))), None),
        words=(*(w for key in _LOOKS for w in voiced(w for m in singles for w in _looks(m, key))[:1]), *actions[:1]),
        wears=tuple(voiced(worn)),
    )


def _is_kind_of(word: str, label: str) -> bool:
    general = lexicon.noun(label)
    return word not in (label, *general.synonyms) and label in lexicon.noun(word).broader


def _plain_person(word: str) -> str | None:
    noun = lexicon.noun(word)
    return next((name for name in (word, *noun.synonyms, *noun.broader) if name in PLAIN_PEOPLE), None)
