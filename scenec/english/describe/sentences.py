"""A scene as plain English, for alt text and captions. Compiling the text gives the same meaning again."""

from collections import defaultdict

from scenec.english.parse.tag_costs import is_known
from scenec.english.parse.vocabulary import ALL_PREPOSITIONS, COLLECTIVES, FIRST_NAMES, NUMBERS, ORDINALS
from scenec.ir import Between, Count, Object, Place, Ref, Relation, Scene
from scenec.knowledge import lexicon, verbs
from scenec.knowledge.lexicon.inflection import ing_form, verb_form

_NUMBER_WORDS = {value: word for word, value in NUMBERS.items() if value <= 20}
_ORDINAL_WORDS = {value: word for word, value in ORDINALS.items()}
_CONDITIONS = {"day": "daytime", "clear": "sunny", "fog": "foggy", "rain": "raining", "snow": "snowing"}
_WORDS = {"left of": "to the left of", "right of": "to the right of", "beside": "next to"}
# A duck that "is across the road" is on its far side, and cars "along the road" are on it.
_FOR_TRAFFIC = {"across": "going across", "along": "positioned along"}
_FACINGS = {"left": "left", "right": "right", "front": "the viewer", "back": "away"}
_PLACES = {"center": "in the center", "top": "at the top", "bottom": "at the bottom",
           "foreground": "in the foreground", "background": "in the background"}  # fmt: skip
_ADJECTIVE_ORDER = ("expression", "size", "", "age", "shape", "pattern", "color", "material", "pose", "action")
_PLAIN_POSES = ("standing", "sitting", "lying", "sleeping", "walking", "running", "flying", "grazing", "kneeling")
_PORTIONS = ("slice", "piece")
_VERB_RELATIONS = ("facing", "holding", "wearing", "riding", "has")


def to_text(scene: Scene) -> str:
    """What is seen. Pins (`at`, `height`, `visible`, `asset`) and options such as `seed` have no English."""
    sentences = (sentence[0].upper() + sentence[1:] + "." for sentence in _Describer(scene).sentences())
    return " ".join(sentences).replace(" | ", " or ")


def _listed(items: list[str], conjunction: str = "and") -> str:
    return f" {conjunction} ".join(filter(None, [", ".join(items[:-1]), items[-1]]))


def _ordinal(rank: int) -> str:
    suffix = "th" if rank % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(rank % 10, "th")
    return _ORDINAL_WORDS.get(rank, f"{rank}{suffix}")


def _number(count: Count) -> str:
    if isinstance(count, Between):
        return f"{_number(count.low)} to {_number(count.high)}"
    return (
        _NUMBER_WORDS.get(count, str(count)) if isinstance(count, int) else {"some": "several", "many": "many"}[count]
    )


def _with_article(words: str) -> str:
    vowel = words[0] in "aeiou" and not words.startswith(("uni", "use", "ute", "eu", "ewe", "one"))
    return f"{'an' if vowel or words.startswith('hour') else 'a'} {words}"


def _is_plural_only(noun: str) -> bool:
    return noun.endswith("s") and lexicon.plural(noun) == noun


def _doings(thing: Object) -> list[str]:
    """The attributes that read best as verbs: a cat "is lying"."""
    doings = [a.value for a in thing.attributes if a.key in ("pose", "action") and a.value.split()[0].endswith("ing")]
    if lexicon.noun(thing.noun).kind in ("person", "animal"):
        return doings
    # "A lamp is standing" would only say that it is there.
    return [doing for doing in doings if (verb_form(doing) or ("",))[0] in verbs.MOTIONS - verbs.PLACEMENTS - {"go"}]


def _adjectives(item: Object | Place) -> list[str]:
    doings = _doings(item) if isinstance(item, Object) else []
    ordered = sorted(item.attributes, key=lambda a: _ADJECTIVE_ORDER.index(a.key if a.key in _ADJECTIVE_ORDER else ""))
    words: list[str] = []
    for index, attribute in enumerate(ordered):
        if attribute.value not in doings and attribute.value not in _PORTIONS:
            both_colours = index > 0 and attribute.key == ordered[index - 1].key == "color"
            hyphenate = " " in attribute.value and attribute.key != "color"
            words += ["and"] * both_colours + [attribute.value.replace(" ", "-") if hyphenate else attribute.value]
    return words


class _Describer:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        # Single things come before groups, so that "the second cat" never counts through a group.
        self.same_noun: dict[str, list[Object]] = defaultdict(list)
        for thing in sorted(scene.objects, key=lambda thing: thing.count != 1):
            self.same_noun[thing.noun].append(thing)
        self.ranks = {
            thing.id: rank
            for things in self.same_noun.values()
            for is_group in (False, True)
            for rank, thing in enumerate((t for t in things if (t.count != 1) == is_group), 1)
        }
        self.named: dict[str | None, int] = defaultdict(int)
        for thing in scene.objects:
            self.named[thing.name] += 1
        self.introduced: set[str] = set()
        self.doings = {thing.id: _doings(thing) for thing in scene.objects}

    def sentences(self) -> list[str]:
        scene = self.scene
        relations = self.relations_to_say()
        sentences = self.surroundings() + self.introductions(relations)
        sentences += [self.relation(relation) for relation in relations]
        sentences += [sentence for thing in scene.objects for sentence in self.details(thing)]
        if scene.absences:
            sentences.append(f"there are no {_listed([lexicon.plural(a.noun) for a in scene.absences], 'or')}")
        for key in ("season", "time", "weather"):
            if value := scene.value(key):
                sentences.append(f"it is {_CONDITIONS.get(value, value)}")
        return sentences

    def relations_to_say(self) -> list[Relation]:
        """To watch something is to face it, so that need not be said too."""
        watched = {
            (r.subject, r.object, r.soft)
            for r in self.scene.relations
            if r.quoted and not r.negated and (verb_form(r.name.split()[0]) or ("",))[0] in verbs.SETS_FACING
        }
        return [
            r
            for r in self.scene.relations
            if r.quoted or r.negated or r.name != "facing" or (r.subject, r.object, r.soft) not in watched
        ]

    def surroundings(self) -> list[str]:
        related = {ref.id for relation in self.scene.relations for ref in relation.refs}
        places = [place for place in self.scene.places if place.id not in related or place.attributes]
        names = [" ".join([*_adjectives(place), place.noun]) for place in places]
        uncounted = ("sky", "grass", "sand", "snow", "dirt", "water", "ground", "floor", "sea", "woods", "air", "ice")
        names = [f"the {n}" if p.noun in uncounted else _with_article(n) for p, n in zip(places, names, strict=True)]
        return [f"the picture shows {_listed(names)}"] if names else []

    def introductions(self, relations: list[Relation]) -> list[str]:
        """Most things are brought in by their first relation; the rest need a "there is"."""
        first_met: dict[str, bool] = {}
        for relation in relations:
            for ref in relation.refs:
                alone = sum(other.id == ref.id for other in relation.refs) == 1
                first_met.setdefault(ref.id, alone and not (ref.members or relation.negated))
        phrases = []
        for things in self.same_noun.values():
            if len(things) > 1 or not first_met.get(things[0].id):
                phrases += [(self.indefinite(thing), thing) for thing in things]
        if not phrases:
            return []
        return [f"there {'is' if phrases[0][1].count == 1 else 'are'} {_listed([text for text, _ in phrases])}"]

    def indefinite(self, thing: Object) -> str:
        self.introduced.add(thing.id)
        count, noun = thing.count, thing.noun
        if noun in COLLECTIVES and COLLECTIVES[noun] == count:
            count = 1
        number = _number(count)
        words = " ".join([*_adjectives(thing), noun if count == 1 else lexicon.plural(noun)])
        traits = lexicon.noun(noun).traits
        if portion := next((a.value for a in thing.attributes if a.value in _PORTIONS), None):
            words = " ".join([*_adjectives(thing), portion if count == 1 else f"{portion}s", "of", noun])
            traits = frozenset()
        if _is_plural_only(noun) and "pair" in traits:
            words = f"a pair of {words}" if count == 1 else f"{number} pairs of {words}"
        elif count != 1:
            words = f"{number} {words}"
        elif "mass" not in traits and not _is_plural_only(noun) and noun not in ("cattle", "traffic"):
            words = f"another {words}" if self.is_like_the_last(thing) else _with_article(words)
        return f"{words} named {thing.name}" if thing.name else words

    def is_like_the_last(self, thing: Object) -> bool:
        rank = self.ranks[thing.id]
        return thing.count == 1 and rank > 1 and self.same_noun[thing.noun][rank - 2].attributes == thing.attributes

    def mention(self, ref: Ref) -> str:
        item = self.scene.by_id.get(ref.id)
        if not isinstance(item, Object):
            return f"the {item.noun if item else ref.id}"
        if item.id not in self.introduced:
            return self.indefinite(item)
        shared = len(self.same_noun[item.noun]) > 1
        rank, plural = _ordinal(self.ranks[item.id]), lexicon.plural(item.noun)
        if item.count == 1:
            is_plain_name = item.name and item.name.isalpha() and item.name.istitle() and self.named[item.name] == 1
            if item.name and is_plain_name and (item.name.lower() in FIRST_NAMES or not is_known(item.name.lower())):
                return item.name
            return f"the {rank} {item.noun}" if shared else f"the {item.noun}"
        whole = (
            f"the {rank} group of {plural}" if shared else f"the {item.noun if item.noun in COLLECTIVES else plural}"
        )
        if ref.members is None:
            return whole
        first, last = map(_ordinal, ref.members)
        which, noun = (first, item.noun) if first == last else (f"{first} to {last}", plural)
        return f"the {which} of {whole}" if shared else f"the {which} {noun}"

    def is_traffic(self, ref: Ref) -> bool:
        item = self.scene.by_id.get(ref.id)
        return item is not None and lexicon.noun(item.noun).kind in ("person", "animal", "vehicle")

    def is_plural(self, ref: Ref) -> bool:
        item = self.scene.by_id.get(ref.id)
        if ref.members:
            return ref.members[0] != ref.members[1]
        return isinstance(item, Object) and (
            item.count != 1 or (item.id in self.introduced and _is_plural_only(item.noun))
        )

    def relation(self, relation: Relation) -> str:
        plural = self.is_plural(relation.subject)
        subject = self.mention(relation.subject)
        target = "each other" if relation.subject == relation.object else self.mention(relation.object)
        if relation.second:
            target += f" and {self.mention(relation.second)}"
        softly = "preferably " * relation.soft
        if relation.name == "has" and not relation.quoted:
            verb = f"{'do' if plural else 'does'} not have" if relation.negated else "have" if plural else "has"
            return f"{subject} {softly}{verb} {target}"
        words = _WORDS.get(relation.name, relation.name)
        first, space, rest = words.partition(" ")
        if (
            relation.quoted
            and (form := verb_form(first))
            and form[1] in ("base", "s")
            and first not in ALL_PREPOSITIONS
        ):
            words = ing_form(form[0]) + space + rest
        is_spatial = not relation.quoted and relation.name not in _VERB_RELATIONS
        doings = self.doings.get(relation.subject.id, [])
        if is_spatial and not (relation.negated or relation.subject.members) and doings and doings[0] in _PLAIN_POSES:
            words = f"{doings.pop(0)} {words}"
        elif is_spatial and relation.name in _FOR_TRAFFIC and self.is_traffic(relation.subject):
            words = _FOR_TRAFFIC[relation.name]
        return f"{subject} {'are' if plural else 'is'} {softly}{'not ' * relation.negated}{words} {target}"

    def details(self, thing: Object) -> list[str]:
        facts = [*self.doings[thing.id], *(_PLACES.get(place, f"on the {place}") for place in thing.place)]
        facts += ["in a row"] * (thing.arrange == "row") + [f"facing {_FACINGS[way]}" for way in [thing.facing] if way]
        ref = Ref(thing.id)
        return [f"{self.mention(ref)} {'are' if self.is_plural(ref) else 'is'} {fact}" for fact in facts]
