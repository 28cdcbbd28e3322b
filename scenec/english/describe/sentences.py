"""A scene as plain English, for alt text and captions."""

from collections.abc import Collection

from scenec.english.describe.noun_phrases import NounPhrases
from scenec.english.describe.words import actions_of, adjectives_of, in_full, listed, with_article
from scenec.english.parse.vocabulary import ALL_PREPOSITIONS
from scenec.ir import AMOUNTS, Object, Ref, Relation, Scene
from scenec.knowledge import amounts, conditions, framing, idioms, lexicon, prepositions, verb_roles, verbs
from scenec.knowledge.lexicon.inflection import base_form, ing_form, verb_form
from scenec.knowledge.relations import kind_named, kind_of


def to_text(scene: Scene, exact: Collection[str] = ()) -> str:
    """The scene in sentences. Pins such as `at` and `asset`, and options such as `seed`, have no English.

    The actions and nouns in `exact` are worded so that they can only be read back as they are.
    """
    sentences = (sentence[0].upper() + sentence[1:] + "." for sentence in _Describer(scene, exact).sentences())
    return " ".join(sentences).replace(" | ", " or ")


def _quoted(text: str) -> str:
    return '"{}"'.format(text.replace('"', "'"))


class _Describer:
    def __init__(self, scene: Scene, exact: Collection[str]) -> None:
        self.scene, self.exact = scene, exact
        self.phrases = NounPhrases(scene, exact)
        self.actions = {thing.id: [self.doing(each, thing.id) for each in actions_of(thing)] for thing in scene.objects}

    def doing(self, action: str, actor: str) -> str:
        """The words for an action, after "is"."""
        words = in_full(action, self.scene.by_id.get(actor))
        return f"{verb_roles.cue_for(action)} {words}" if action in self.exact else words

    def sentences(self) -> list[str]:
        scene = self.scene
        relations = self.relations_to_say()
        sentences = self.surroundings() + self.introductions(relations)
        sentences += [self.relation(relation) for relation in relations]
        sentences += [sentence for thing in scene.objects for sentence in self.details(thing)]
        if scene.absences:
            sentences.append(f"there are no {listed([lexicon.plural(a.noun) for a in scene.absences], 'or')}")
        for key in ("season", "time", "weather"):
            if value := scene.value(key):
                sentences.append(f"it is {conditions.WORDINGS.get(value, value)}")
        if wording := framing.BACKDROP_WORDINGS.get(scene.value("background")):
            sentences.append(f"the picture has {wording}")
        is_grey = scene.value("greyscale") == AMOUNTS["greyscale"].most
        return ["this is a black and white picture"] * is_grey + sentences

    def relations_to_say(self) -> list[Relation]:
        """The relations, without the `facing` that a verb such as "watching" already says."""
        watched = {
            (r.subject, r.object, r.soft)
            for r in self.scene.relations
            if r.quoted and not r.negated and base_form(r.name.split()[0]) in verbs.SETS_FACING
            if r.name not in self.exact
        }
        return [
            r
            for r in self.scene.relations
            if r.negated or not kind_named(r.name, r.quoted).turns or (r.subject, r.object, r.soft) not in watched
        ]

    def surroundings(self) -> list[str]:
        """The sentence for the places that no relation would describe in full, if there are any."""
        related = {ref.id for relation in self.scene.relations for ref in relation.refs}
        places = [place for place in self.scene.places if place.id not in related or place.attributes]
        names = [" ".join([*adjectives_of(place), place.noun]) for place in places]
        names = [
            f"the {name}" if place.noun in idioms.DEFINITE_PLACES else with_article(name)
            for place, name in zip(places, names, strict=True)
        ]
        return [f"the picture shows {listed(names)}"] if names else []

    def introductions(self, relations: list[Relation]) -> list[str]:
        """The "there is" sentence for the things that their first relation cannot introduce, if there are any."""
        first_met: dict[str, bool] = {}
        for relation in relations:
            for ref in relation.refs:
                alone = sum(other.id == ref.id for other in relation.refs) == 1
                is_simile = kind_of(relation).equates  # "as big as a bus" would bring no bus
                first_met.setdefault(ref.id, alone and not (ref.members or relation.negated or is_simile))
        phrases = []
        for things in self.phrases.same_noun.values():
            if len(things) > 1 or not first_met.get(things[0].id):
                phrases += [(self.phrases.indefinite(thing), thing) for thing in things]
        if not phrases:
            return []
        is_one = phrases[0][1].count == 1 or phrases[0][0].startswith(("a ", "an "))
        return [f"there {'is' if is_one else 'are'} {listed([text for text, _ in phrases])}"]

    def is_traffic(self, ref: Ref) -> bool:
        item = self.scene.by_id.get(ref.id)
        return item is not None and lexicon.noun(item.noun).is_traffic

    def could_be_worn(self, relation: Relation) -> bool:
        """Whether to say that its subject "has" the object, or is "in" it, would be to say that it is worn."""
        owner, thing = (self.scene.by_id.get(ref.id) for ref in (relation.subject, relation.object))
        return bool(
            owner and thing and lexicon.noun(owner.noun).is_animate and lexicon.noun(thing.noun).kind == "clothing"
        )

    def relation(self, relation: Relation) -> str:
        plural = self.phrases.is_plural(relation.subject)
        subject = self.phrases.mention(relation.subject)
        target = "each other" if relation.subject == relation.object else self.phrases.mention(relation.object)
        if relation.second:
            target += f" {relation.joining_word} {self.phrases.mention(relation.second)}"
        softly = "preferably " * relation.soft
        if kind_named(relation.name, relation.quoted).owns:
            base, own = ("own", "owns") if self.could_be_worn(relation) else ("have", "has")
            verb = f"{'do' if plural else 'does'} not {base}" if relation.negated else base if plural else own
            return f"{subject} {softly}{verb} {target}"
        verb = f"{'are' if plural else 'is'} {softly}{'not ' * relation.negated}"
        return f"{subject} {verb}{self.wording(relation)} {target}"

    def wording(self, relation: Relation) -> str:
        """The words between "is" and the object. They take in the subject's pose, which is then not said again."""
        words = prepositions.WORDINGS.get(relation.name, relation.name)
        words = "inside" if kind_of(relation).encloses and self.could_be_worn(relation) else words
        if relation.quoted and relation.name in self.exact:
            return self.doing(relation.name, relation.subject.id)
        if relation.quoted:
            first, space, rest = words.partition(" ")
            form = verb_form(first)
            return (
                ing_form(form[0]) + space + rest
                if form and form[1] in ("base", "s") and first not in ALL_PREPOSITIONS
                else words
            )
        if (kind := kind_named(relation.name)).turns or kind.pairs_off:
            return words
        if kind.compares or kind.joins_row:
            return words
        actions = self.actions.get(relation.subject.id, [])
        is_apart = relation.negated or bool(relation.subject.members)
        is_apart = is_apart or (kind.fixes == "around" and not self.phrases.is_plural(relation.subject))
        if not is_apart and actions and actions[0] in verbs.PLAIN_POSES:
            return f"{actions.pop(0)} {words}"
        return (
            prepositions.WORDINGS_FOR_TRAFFIC.get(relation.name, words) if self.is_traffic(relation.subject) else words
        )

    def details(self, thing: Object) -> list[str]:
        """A sentence for each of the thing's actions, places in the frame, arrangement and facing."""
        facts = [
            *self.actions[thing.id],
            *(framing.PLACE_WORDINGS.get(place, f"on the {place}") for place in thing.place),
        ]
        facts += [f"in a {amounts.ARRANGEMENT_WORDINGS.get(way, way)}" for way in [thing.arrange] if way]
        facts += [f"facing {framing.FACING_WORDINGS[way]}" for way in [thing.facing] if way]
        ref = Ref(thing.id)
        is_plural = self.phrases.is_plural(ref)
        facts = [f"{'are' if is_plural else 'is'} {fact}" for fact in facts]
        facts += [f"show{'s' * (not is_plural)} {time}" for time in [thing.time] if time]
        facts += [f"ha{'ve' if is_plural else 's'} the text {_quoted(text)}" for text in [thing.text] if text]
        return [f"{self.phrases.mention(ref)} {fact}" for fact in facts]
