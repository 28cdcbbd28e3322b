"""The people of a scene as figures. Selection asks it at each step what it does differently."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property

from msgspec import Struct, field

from scenec.assets.reader import FigureAsset
from scenec.base.chance import chance
from scenec.base.diagnostics import Diagnostic
from scenec.base.records import replace
from scenec.ir import Attribute, Object, Relation, Scene
from scenec.ir.actions import in_pairs
from scenec.knowledge import lexicon
from scenec.knowledge.actions import Action, Table, action_for
from scenec.knowledge.actions import Role as Part
from scenec.knowledge.actions.contacts import is_tipped
from scenec.knowledge.occasions import occasions_implied
from scenec.knowledge.relations import kind_of
from scenec.knowledge.staged_verbs import is_chase
from scenec.knowledge.things import is_clothing, may_be_worn
from scenec.select.cast import Actor, Cast, Link, Role
from scenec.select.casting import Candidate, Casting
from scenec.select.catalogue import Catalogue
from scenec.select.demands import Demand
from scenec.select.figures import HANDLED
from scenec.select.memory import Memory
from scenec.select.sizing import sized_figure
from scenec.select.troupe import deeds, unmet
from scenec.select.troupe.company import Company
from scenec.select.troupe.deeds import Deed
from scenec.select.troupe.director import Director
from scenec.select.troupe.floor_plan import FloorPlan
from scenec.select.troupe.looks import Character, character_of, garment_for, locked_number, number_of, unlike_others
from scenec.select.troupe.props import prop_name
from scenec.select.troupe.retelling import retold
from scenec.select.troupe.stagehand import Stagehand
from scenec.select.troupe.trappings import fix_trappings


class Troupe(Struct, dict=True):
    said: Scene  # with its actions of three roles
    ids: frozenset[str]  # of the objects that are cast as figures
    asset: FigureAsset
    table: Table
    memory: Memory  # as the lock has it, with the lines of implied props
    notes: list[Diagnostic] = field(default_factory=list)
    undergone: set[Relation] = field(default_factory=set)  # animals' verbs that a person's row shows
    _brought: dict[str, Candidate] = field(default_factory=dict)  # by noun, so that the chairs at a table match

    @cached_property
    def _told(self) -> Scene:
        return retold(self.said, self.ids, self.table)

    @cached_property
    def verbs(self) -> dict[Relation, Action]:
        return deeds.verbs_of(self._told, self.ids, self.table)

    @cached_property
    def scene(self) -> Scene:
        """What is left to stage as any scene is staged: all but the lines that an action may show."""
        scene, acted = in_pairs(self._told), deeds.spoken_for(self.verbs)
        return replace(scene, statements=tuple(line for line in scene.statements if line not in acted))

    @cached_property
    def works_at_furniture(self) -> bool:
        """Whether someone may need to stand at a counter or a sink, which a background's own would not let them."""
        looks = (look.value for thing in self.scene.objects if thing.id in self.ids for look in thing.attributes)
        rows = (*self.verbs.values(), *filter(None, (action_for(word, self.table) for word in looks)))
        return any(row.site or any(variant.role == "site" for variant in row.instead) for row in rows)

    def dressing(self, catalogue: Catalogue) -> Catalogue:
        """The catalogue, less the hats and glasses that figures wear as garments."""
        lines = [r for r in self.scene.relations if r.subject.id in self.ids and not r.negated]
        in_use = {r.second.id for r in self._told.relations if r.quoted and r.second}
        worn = {r.object.id for r in lines if kind_of(r).fixes == "worn" or kind_of(r).owns} - in_use
        apart = {thing.noun for thing in self.scene.objects if thing.id not in worn or thing.asset}
        nouns = {thing.noun for thing in self.scene.objects} - apart
        wearable = (noun for noun in nouns if is_clothing(lexicon.noun(noun)) or may_be_worn(lexicon.noun(noun)))
        return catalogue.without([noun for noun in wearable if garment_for(self.asset.record, noun)])

    def can_draw_the_gear(self, cards: Cast, catalogue: Catalogue) -> bool:
        """Whether all that the cards show as part of a person, such as skis, can be drawn with a figure."""
        extras = (extra for actor in cards.actors if actor.role.thing.id in self.ids for extra in actor.role.extras)
        return all(lexicon.noun(extra.noun).is_attached or catalogue.can_draw(extra.noun) for extra in extras)

    def demands(self, demands: dict[str, Demand], roles: Sequence[Role]) -> dict[str, Demand]:
        """What is acted on should be a solid, or a card seen side-on, and run if it is chased."""
        by_name, demands = {role.name: role for role in roles}, dict(demands)
        for deed in deeds.deeds_of_verbs(self._told, self.verbs, by_name):
            runs = isinstance(deed.said, Relation) and is_chase(deed.said)
            for part, name in ((part, name) for part, name in deed.players.items() if part != "who"):
                carries = demands[name].carries | _spaces_needed(deed.action, part, by_name[name])
                is_alive = by_name[name].is_alive
                demands |= _with_fellows_handled(by_name[name], roles, demands)
                demands[name] = replace(demands[name], overlaps=True, turns=is_alive, runs=runs, carries=carries)
                if not is_alive and _tips(deed.action, part, by_name[name], self.table):
                    alike = (role.name for role in roles if role.thing.id == by_name[name].thing.id)
                    demands |= {each: replace(demands[each], is_tipped=True) for each in alike}
        return demands

    def likely_props(self, roles: Sequence[Role]) -> list[Role]:
        """What the actions will bring, as far as their words tell, since a sink asks for a room."""
        people = [role for role in roles if role.thing.id in self.ids]
        by_name = {role.name: role for role in roles}
        done = deeds.deeds_of_verbs(self._told, self.verbs, by_name)

        def likely_row(deed: Deed) -> Action:
            what = deed.players.get("what")
            return _variant(deed.action, "what", by_name[what], self.table) if what else deed.action

        return [
            replace(self._implied_role(prop_name(deed.who, noun), noun), medium=by_name[deed.who].medium)
            for deed in (*done, *deeds.deeds_of_attributes(people, self.table))
            for part, noun in likely_row(deed).implied.items()
            if part not in deed.players
        ]

    def enacted(
        self, actors: Sequence[Actor], links: Sequence[Link], casting: Casting
    ) -> tuple[tuple[Actor, ...], tuple[Link, ...]]:
        """The actors with figures for the people's plain boxes, and the links that layout must still make true."""
        roles = {actor.role.name: actor.role for actor in actors}
        people = [role for role in roles.values() if role.thing.id in self.ids]
        characters = {role.name: self._character(role, roles, casting) for role in people}
        plan = FloorPlan({actor.role.name: actor for actor in actors}, links)
        side = -1 if casting.seed and chance(casting.seed, "side") < 0.5 else 1
        stagehand = Stagehand(Company(plan, self.asset, characters), lambda *prop: self._prop(casting, *prop), side)
        verbs = list(deeds.deeds_of_verbs(self._told, self.verbs, roles))
        others = [
            *deeds.deeds_of_attributes(people, self.table),
            *deeds.deeds_of_holding(roles, characters, self.table),
        ]
        verbs.sort(key=lambda deed: -roles[deed.players.get("what", deed.who)].extent * deed.is_holding)
        rests = {role.name: deed for role in people if (deed := deeds.resting_deed(role, roles, self.table))}
        done = [*sorted([*verbs, *others], key=_urgency), *deeds.reactions(self.scene, people, roles, self.table)]
        done += [*deeds.audience(verbs, people, self.table), *deeds.usual_poses(people, self.table)]
        done += deeds.bystanders(verbs, people, self.table)
        director = Director(stagehand, self.table, done, rests)
        director.direct()
        answered = (deed for deed in director.shown if deed.is_a_reaction and "what" in deed.players)
        self.undergone = {deed.said for deed in answered if isinstance(deed.said, Relation)}
        fix_trappings(director, [deed for deed in verbs if deed.is_holding], side)
        self.notes += [unmet.not_seated(roles[who]) for who, deed in rests.items() if not director.is_seated(deed)]
        self.notes += [unmet.cramped(roles[who], other) for who, other in stagehand.cramped]
        self._recall(casting, plan.implied)
        self.notes += unmet.verbs_with_no_row(self._told, self.verbs, self.ids, director.shown)
        notes, near = unmet.deeds_left_out(verbs, director.shown)
        self.notes += [*notes, *unmet.people_untouched(verbs, people)]
        plan.links = [*plan.links, *near, *unmet.left_to_layout(verbs, director.from_afar, plan)]
        for role in people:
            lacks = unmet.looks_lacking(role, characters[role.name], director.shown)
            self.notes += lacks.values()
            plan.actors[role.name] = replace(plan.actors[role.name], lacks=frozenset(lacks))
        turning = {a for link in plan.open_links() if link.kind.turns for a, _, _ in link.triples}
        return plan.blocked(turning), plan.open_links()

    def _character(self, role: Role, roles: Mapping[str, Role], casting: Casting) -> Character:
        people = [each for each in roles.values() if each.thing.id in self.ids]
        occasions = [roles[role.support.parent].noun.word] if role.support else []
        living = {each.thing.id for each in roles.values() if each.is_alive}  # to bathe a baby needs no swimsuit
        occasions += [r.name for r in self.verbs if r.subject.id == role.thing.id and r.object.id not in living]
        occasions += [word for place in self.said.places for word in (place.noun, *(a.value for a in place.attributes))]
        occasions += [str(self.said.value("weather", "")), *occasions_implied(role.looks, role.medium, self.said)]
        number, record = number_of(role, casting.memory, casting.seed), self.asset.record
        is_given = role.thing.name or role.thing.look is not None
        is_kept = is_given or number == locked_number(casting.memory.objects.get(role.name))
        number = number if is_kept else unlike_others(role, record, number, people)
        return character_of(role, record, number, (), occasions)

    def _recall(self, casting: Casting, implied: Collection[str]) -> None:
        """Give the memory back the lock's lines for implied props, which it lost for want of a role."""
        lines = {name: self.memory.objects[name] for name in implied if name in self.memory.objects}
        casting.memory = replace(casting.memory, objects={**casting.memory.objects, **lines})

    def _implied_role(self, name: str, noun: str) -> Role:
        return Role(name, Object(name, noun, span=self.said.span), lexicon.noun(noun), 1, 1)

    def _prop(self, casting: Casting, name: str, noun: str, owner: str, needs_a_solid: bool) -> Actor | None:
        if not casting.catalogue.can_draw(noun):
            return None
        role = self._implied_role(name, noun)
        self._recall(casting, [name])
        if name in self.memory.objects or noun not in self._brought:
            self._brought[noun] = casting.choose_all([role], {name: Demand(overlaps=True, is_tipped=needs_a_solid)})[
                name
            ]
        choice = self._brought[noun]
        figure = sized_figure(role, choice.asset, choice.general, None, 0, ())
        return Actor(role, figure, f"{choice.reason}; implied by what {owner} does")


def _with_fellows_handled(role: Role, roles: Sequence[Role], demands: Mapping[str, Demand]) -> dict[str, Demand]:
    """The rest of what is being put into a bag must keep clear of the hands."""
    fellows = (each.name for each in roles if each.thing.id == role.thing.id and each is not role)
    is_packed = role.stance == "in" and not role.is_alive
    return {name: replace(demands[name], carries=demands[name].carries | {HANDLED}) for name in fellows if is_packed}


def _urgency(deed: Deed) -> tuple[int, bool]:
    """A thing can be held in whichever hand an action leaves free, and a face can be made with no hands."""
    is_a_face = isinstance(deed.said, Attribute) and deed.said.key == "expression"
    return 2 if is_a_face else int(deed.is_holding), deed.action.seated


def _tips(row: Action, part: Part, role: Role, table: Table) -> bool:
    """Whether the row, or its variant for that noun, does to the thing what cannot be done to a card."""
    return any(is_tipped(each.parts[part]) for each in (row, _variant(row, part, role, table)) if part in each.parts)


def _variant(row: Action, part: Part, role: Role, table: Table) -> Action:
    """The row for that noun, as far as can be told before its size is known."""
    names = {role.noun.word, role.noun.category, *role.noun.synonyms, *role.noun.broader}
    use = next((each.use for each in row.instead if each.role == part and not names.isdisjoint(each.nouns)), "")
    return table[use] if use else row


def _spaces_needed(row: Action, part: Part, role: Role) -> set[str]:
    is_opened = part in row.parts and row.parts[part].opened and "container" in role.noun.traits
    is_entered = part == row.bearer and role.noun.kind == "vehicle" and "rideable" not in role.noun.traits
    return {"in"} if is_opened or is_entered else set()
