"""The animals of a scene. Selection asks it for each one's figure, and then to bring them to what they act on."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property

from msgspec import Struct, field

from scenec.assets.reader import SolidAsset
from scenec.assets.records import Triple
from scenec.base.chance import chance
from scenec.base.diagnostics import Diagnostic, Span, warning
from scenec.base.records import replace
from scenec.ir import Attribute, Object, Relation
from scenec.knowledge import lexicon
from scenec.knowledge.animals import habits
from scenec.knowledge.animals.rows import Row
from scenec.knowledge.colours import PAINTS
from scenec.knowledge.parts import is_seen_as_said
from scenec.knowledge.relations import kind_of
from scenec.knowledge.staged_verbs import SHOWN_BY_FACING, is_only_aimed, is_shown_by_facing
from scenec.knowledge.things import extent
from scenec.select.cast import Actor, Link, Role
from scenec.select.casting import Candidate, Casting
from scenec.select.demands import Demand
from scenec.select.memory import Memory
from scenec.select.menagerie.choice import card_will_do, has_the_pattern, kept_rig, rigged_for
from scenec.select.menagerie.coats import Appearance, Groomer, dye_of
from scenec.select.menagerie.deeds import Deed, Script
from scenec.select.menagerie.handler import Handler
from scenec.select.menagerie.herd import in_its_own_way
from scenec.select.menagerie.meeting import animal_figure
from scenec.select.menagerie.unrigged import Puppeteer
from scenec.select.sizing import sized_figure
from scenec.select.states import writing_lacking
from scenec.select.troupe.floor_plan import FloorPlan
from scenec.stage.animals.state import AnimalState, animal_state

_MOST_FIGURES = 24  # a larger herd is of cards, if they show what it does, since those are quicker
_MOST_FURRED = 8  # any more are too small for their hair to be seen
_FUR_ALONE, _FUR_IN_A_GROUP = 0.7, 0.3  # of its tufts. It depends on no other object, whose edit must not change it
_LIFTED_RISE = 0.0  # layout lifts it


class Menagerie(Struct, dict=True):
    script: Script
    casting: Casting
    locked: Memory  # as the lock has it, with the lines of implied props
    notes: list[Diagnostic] = field(default_factory=list)
    _unrigged: list[str] = field(default_factory=list)
    _cast: dict[str, tuple[Deed, Appearance]] = field(default_factory=dict)

    @cached_property
    def _groomer(self) -> Groomer:
        return Groomer(self.casting.memory, self.casting.seed)

    @cached_property
    def _count(self) -> int:
        return sum(role.noun.kind == "animal" for role in self.script.roles.values())

    def demands(self, demands: dict[str, Demand]) -> dict[str, Demand]:
        """What an animal acts on should be a solid, which its mouth can close on."""
        animals = (role for role in self.script.roles.values() if role.noun.kind == "animal")
        acted_on = {line.object.id for role in animals for line in self.script.verbs_said_of(role)}
        things = {name for name, role in self.script.roles.items() if role.thing.id in acted_on and not role.is_alive}
        return demands | {name: replace(demands[name], overlaps=True) for name in things}

    def actor_for(self, role: Role, choice: Candidate) -> Actor | None:
        """A figure for an animal, in its pose. None where the chosen card is to stay."""
        rigged, table = rigged_for(role, choice, self.casting), self.script.table
        if rigged is None or rigged.record.rig is None:
            is_busy = bool(role.thing.attributes or self.script.verbs_said_of(role))
            self._unrigged += [role.name] * (is_busy and self._may_be_changed(role, choice))
            self.notes += self._mimed(role, choice)
            return None
        deed = self.script.deed_of(role, rigged.record.rig.kind)
        is_card = choice.asset is not rigged and not kept_rig(role, self.casting)
        may_surpass = self._count <= _MOST_FIGURES and has_the_pattern(role, rigged.record.rig)
        garment = self._garment(role, rigged)
        said = {look.value for look in role.thing.attributes}
        is_card &= not (
            (garment or habits.girth_of(said) or habits.shag_of(said) > 1)
            and may_surpass
            and self._may_be_changed(role, choice)
        )
        if is_card and card_will_do(role, choice.asset, deed, self.casting, table, may_surpass):
            self.notes += self._mimed(role, choice)
            return None
        self.notes += self._passed_over(role, rigged)
        appearance = self._groomer.appearance(role, rigged, self._looks_before(role))
        body = replace(deed.row.body, rise=_LIFTED_RISE) if role.lifted else deed.row.body
        row = replace(deed.row, body=body)
        deed = replace(deed, row=in_its_own_way(row, role.member, deed.is_idle) if not role.support else row)
        self._cast[role.name] = deed, appearance
        looks = replace(
            appearance.looks,
            states=(*deed.row.gear, *_gear(role, rigged).values()),
            fur=_FUR_ALONE if role.group_size == 1 else _FUR_IN_A_GROUP * (role.group_size <= _MOST_FURRED),
            paints=_gear_paints(role, rigged),
            girth=habits.girth_of(said),
            shag=habits.shag_of(said),
            garment=garment and dye_of(_only_colour(garment) or habits.USUAL_GARMENT_COLOUR),
        )
        state = animal_state(rigged, looks, _squared(deed.row))
        seat = self.script.roles[role.support.parent].noun if role.support and role.stance in ("on", "in") else None
        scale = _scale(role, rigged, appearance) * (habits.share_to_fit(role.noun, seat) if seat else 1)
        figure = animal_figure(state, scale, f"{appearance.tag} {deed.row.name}")
        is_true = not choice.general or self.casting.catalogue.is_called(role.noun, rigged, ())
        if not is_true:
            message = f"no pack has an asset of '{role.noun.word}'; '{rigged.record.noun}' stands in for it"
            self.notes.append(warning(role.thing.span, message))
        if role.support and role.support.how == "at":
            message = f"no asset shows the inside of {role.support.parent}, so {role.thing.id} is drawn in front of it"
            self.notes.append(warning(role.thing.span, message))
        reason = f"a figure in the coat '{appearance.coat.name}', posed by '{deed.row.name}'"
        return Actor(role, figure, reason, stands_in=not is_true, lacks=frozenset())

    def enacted(
        self, actors: Sequence[Actor], links: Sequence[Link], undergone: Collection[Relation]
    ) -> tuple[tuple[Actor, ...], tuple[Link, ...]]:
        """The actors with the animals in their tableaux, and the links that layout must still make true.

        `undergone` are the verbs that the row of the person to whom each is done already shows.
        """
        if not (self._cast or self._unrigged):
            return tuple(actors), tuple(links)
        plan, seed = _plan_of(actors, links), self.casting.seed
        either_way = {a.role.name for a in actors if a.blocking and len(a.blocking.turns) > 1}
        deeds = {who: deed for who, (deed, _) in self._cast.items()}
        poses = {who: deed.row for who, deed in deeds.items() if not deed.row.what}
        handler = Handler(plan, -1 if seed and chance(seed, "side") < 0.5 else 1, poses)
        acting = (who for who, deed in deeds.items() if deed.row.what and deed.said.isdisjoint(undergone))
        met = {who: self._met(handler, who, deeds[who]) for who in acting}
        for who in (who for who, is_met in met.items() if is_met):
            aim = self.script.receiver_of(plan.actors[who].role, deeds[who])
            if aim and aim[0] not in undergone:
                handler.meet(who, aim[1], self.script.table[deeds[who].row.receiver])
        Puppeteer(plan, self.script, handler.usual_side, self._prop).enact(self._unrigged)
        turning = {a for link in plan.open_links() if link.kind.turns for a, _, _ in link.triples}
        for who, deed in deeds.items():
            _pose_with_its_things(handler, who, deed, who in turning)
            shown = {*undergone, *(said for said in deed.said if _is_shown(said, deed, met.get(who)))}
            plan.actors[who] = replace(plan.actors[who], lacks=self._lacking(plan.actors[who], shown))
        return (
            (plan.blocked(either_way), plan.open_links()) if plan.turns else (tuple(plan.actors.values()), tuple(links))
        )

    def _garment(self, role: Role, rigged: SolidAsset) -> Object | None:
        """What it wears on its trunk. A coat that it only has is its fur."""
        worn = {line.object.id for line in self.script.scene.relations if kind_of(line).fixes == "worn"}
        garments = (e for e in role.extras if e.id in worn and habits.is_a_garment(lexicon.noun(e.noun)))
        return next(garments, None) if rigged.record.rig and rigged.record.rig.kind == "quadruped" else None

    def _may_be_changed(self, role: Role, choice: Candidate) -> bool:
        """Whether its card is built in, and neither a pin nor a released lock has settled it."""
        old, thing = self.casting.memory.objects.get(role.name), role.thing
        is_settled = thing.rotate or thing.asset or (old and old.is_from_format_1 and old.asked == role.asked)
        return not is_settled and choice.asset.pack not in self.casting.catalogue.library.own_packs

    def _met(self, handler: Handler, who: str, deed: Deed) -> bool:
        """Whether it is brought to the one that it acts on. With no such one, it is given its row's prop."""
        assert deed.row.what is not None
        if deed.other:
            if deed.row.what.clear and self.script.roles[who].lifted:  # layout puts it over the other
                return True
            is_met = handler.meet(who, deed.other, deed.row)
            is_one = self.script.roles[who].group_size == 1
            if is_met and is_one:
                handler.line_up(who, deed.other, deed.row)
            return is_met
        plan, noun = handler.plan, deed.row.what.implied
        if noun and (prop := self._prop(who, noun)):
            plan.actors[prop.role.name] = prop
            plan.implied.add(prop.role.name)
            if handler.meet(who, prop.role.name, deed.row):
                return bool(deed.row.what.tall)  # a tussock is of the grass, but a bowl is not the river
            del plan.actors[prop.role.name]
        return False

    def _prop(self, owner: str, noun: str) -> Actor | None:
        casting, name = self.casting, f"{owner}.{noun.replace(' ', '_')}"
        if not casting.catalogue.can_draw(noun):
            return None
        role = Role(name, Object(name, noun, span=self.script.scene.span), lexicon.noun(noun), 1, 1)
        if name in self.locked.objects:
            casting.memory = replace(
                casting.memory, objects={**casting.memory.objects, name: self.locked.objects[name]}
            )
        choice = casting.choose_all([role], {name: Demand(overlaps=True)})[name]
        figure = sized_figure(role, choice.asset, choice.general, None, 0, ())
        return Actor(role, figure, f"{choice.reason}; implied by what {owner} does")

    def _passed_over(self, role: Role, rigged: SolidAsset) -> Iterator[Diagnostic]:
        catalogue = self.casting.catalogue
        shelf, rank = next(iter(catalogue.shelves(role.noun.word)), None), catalogue.library.rank
        if shelf and not (role.thing.asset or shelf.general) and rank(shelf.pack) < rank(rigged.pack) and shelf.entries:
            message = (
                f"no picture in '{shelf.pack.name}' shows all that is said of {role.thing.id}, so it is a posed figure"
            )
            yield warning(
                role.thing.span, message, f'to insist, give it asset: "{shelf.pack.name}/{shelf.entries[0].id}"'
            )

    def _looks_before(self, role: Role) -> Sequence[str]:
        old = self.casting.memory.objects.get(role.name)
        is_kept = old and old.noun == role.noun.word and role.name not in self.casting.memory.rerolled
        copies = self.casting.catalogue.library.things_named(old.asset) if old and is_kept else []
        return copies[0].record.attributes if copies else ()

    def _mimed(self, role: Role, choice: Candidate) -> Iterator[Diagnostic]:
        """A card that lies is matched to "sleeping", but is awake."""
        for look in role.thing.attributes:
            plain, words = lexicon.same_attribute(look.value), choice.asset.record.attributes
            own, plainer = (self.script.table.row_for(word) for word in (look.value, plain))
            if (
                own
                and plainer
                and own != plainer
                and plain in choice.words
                and own not in map(self.script.table.row_for, words)
            ):
                yield warning(_span(look, role), f"no asset of '{role.thing.noun}' that fits here is {look.value}")

    def _lacking(self, actor: Actor, shown: Collection[Relation | Attribute]) -> frozenset[Attribute | Object]:
        """What was said of an animal that its figure does not show. Each gets its warning, as each such verb does."""
        role, state = actor.role, actor.figure.solid
        assert isinstance(state, AnimalState)
        name, rig = role.thing.id, state.rigged.record.rig
        assert rig is not None
        true = {
            *habits.ALWAYS_TRUE,
            *SHOWN_BY_FACING,
            habits.YOUNG,
            *role.noun.implies,
            *state.rigged.record.attributes[:-1],
        }
        true |= {habits.FURRY} if rig.kind == "quadruped" and not habits.is_bare(role.noun) else set()
        true |= {habits.RIDING} if role.stance in ("on", "riding") else set()
        true |= habits.CONCEALED if role.stance in ("in", "under", "water") or role.is_behind else set()
        looks = [look for look in role.thing.attributes if look not in shown and look.key != "size"]
        looks = [look for look in looks if true.isdisjoint((look.value, lexicon.same_attribute(look.value)))]
        herd = [each for who, (_, each) in self._cast.items() if self.script.roles[who].thing is role.thing]
        looks = [look for look in looks if not any(look.value in each.shown for each in herd)]
        for look in looks:
            self.notes.append(warning(_span(look, role), f"the figure of {name} does not show that it is {look.value}"))
        worn = {*_gear(role, state.rigged), self._garment(role, state.rigged)}
        parts = {part.name for part in state.rigged.record.parts}
        extras = [
            e
            for e in role.extras
            if e.attributes or not (e in worn or e.noun in parts or is_seen_as_said(e.noun, e.count, role.noun))
        ]
        extras = [extra for extra in extras if not (extra in worn and _only_colour(extra))]
        for extra in extras:
            what = " ".join([*(look.value for look in extra.attributes), extra.noun])
            self.notes.append(warning(extra.span, f"the figure of {name} does not show the {what}"))
        load = self._cast[role.name][0].row.what
        carried = {said.name for said in shown if isinstance(said, Relation) and load and not load.grounded}
        for line in self.script.verbs_said_of(role):
            is_in_mouth = not line.quoted and line.object.id in self._held_by(role)
            verb, _, way = line.name.partition(" ")
            is_on_its_way = verb in carried and way in habits.WHITHER_AND_WHENCE
            if line not in shown and not (is_in_mouth or is_on_its_way or is_shown_by_facing(line.name)):
                message = f"{name} cannot be shown {line.name} {line.object.id}"
                self.notes.append(warning(line.span, message, "a pack can add an action: see docs/animals.md"))
        self.notes += writing_lacking(role, state.asset.record)
        return frozenset([*looks, *extras])

    def _held_by(self, role: Role) -> set[str]:
        return {
            each.thing.id for each in self.script.roles.values() if each.support and each.support.parent == role.name
        }


def _pose_with_its_things(handler: Handler, who: str, deed: Deed, must_turn: bool) -> None:
    """Poses one that has met nobody, with what it rides, leaps, sprays, wears or holds."""
    plan = handler.plan
    loose = [name for name, actor in plan.actors.items() if _hangs_from(actor, who) and name not in plan.offsets]
    if deed.row.rides:
        handler.mount(who, deed.row)
    is_half_hidden = plan.actors[who].role.is_behind and not must_turn  # head on, too little of it would show
    if loose or is_half_hidden or not (deed.is_idle or must_turn):
        handler.pose_alone(who, deed.row)
    if deed.row.what and deed.row.what.clear and who in plan.turns:
        handler.turn_hurdle(who)
    if deed.row.spouts and who in plan.turns:
        handler.spout(who, deed.other)
    for name in loose:
        handler.put_on(name, who)


def _is_shown(said: Relation | Attribute, deed: Deed, is_met: bool | None) -> bool:
    """A pose alone shows a verb only if that is done to a region or to its own body, or only says where it heads."""
    if isinstance(said, Attribute):
        return True
    return is_met if is_met is not None else deed.other is None or (deed.row.travels and is_only_aimed(said.name))


def _span(look: Attribute, role: Role) -> Span:
    return look.span if look.span.end else role.thing.span


def _gear(role: Role, rigged: SolidAsset) -> dict[Object, str]:
    """The state of the rig that shows each thing that it wears."""
    states = rigged.record.rig.states if rigged.record.rig else {}
    return {extra: state for extra in role.extras if (state := habits.STATE_OF_GEAR.get(extra.noun, "")) in states}


def _gear_paints(role: Role, rigged: SolidAsset) -> tuple[tuple[str, Triple], ...]:
    colours = ((state, _only_colour(extra)) for extra, state in _gear(role, rigged).items())
    return tuple((state, dye_of(colour)) for state, colour in colours if colour)


def _only_colour(thing: Object) -> str:
    """Its colour, if that is all that is said of it."""
    words = [look.value for look in thing.attributes]
    return words[0] if len(words) == 1 and lexicon.same_attribute(words[0]) in PAINTS else ""


def _squared(row: Row) -> Row:
    """The pose as it is while it is not known from which side the camera sees it."""
    return replace(row, body=replace(row.body, head_turn=0, head_tilt=0, curl=0))


def _scale(role: Role, rigged: SolidAsset, appearance: Appearance) -> float:
    """A pony is a horse at a pony's size."""
    own, scale = lexicon.noun(rigged.record.noun), sized_figure(role, rigged, False, None, 0, ()).scale
    if role.noun.word not in own.broader and role.noun.word not in (own.word, own.category, *own.synonyms):
        scale *= extent(role.noun) / extent(own)
    if appearance.looks.is_young and habits.YOUNG not in role.noun.implies:
        scale *= habits.YOUNG_SIZE
    return scale * appearance.size / 100


def _hangs_from(actor: Actor, who: str) -> bool:
    support = actor.role.support
    return support is not None and support.parent == who and support.how in ("held", "worn")


def _plan_of(actors: Sequence[Actor], links: Sequence[Link]) -> FloorPlan:
    """The plan as people's actions left it."""
    blocked = {actor.role.name: actor.blocking for actor in actors if actor.blocking}
    return FloorPlan(
        {actor.role.name: actor for actor in actors},
        links,
        turns={name: blocking.turns[0] for name, blocking in blocked.items()},
        offsets={name: blocking.offset for name, blocking in blocked.items() if blocking.offset is not None},
        implied={name for name, blocking in blocked.items() if blocking.is_implied},
    )
