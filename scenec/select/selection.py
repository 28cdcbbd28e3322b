"""Resolve: which cut-outs, what rests on what, and which backgrounds could serve."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from scenec.assets.library import Library
from scenec.base.diagnostics import Diagnostic, SceneError, did_you_mean, error, raise_on_error, warning
from scenec.ir import DEFAULT_CANVAS, Scene
from scenec.knowledge import lexicon
from scenec.select.backdrop_fit import misfit_on
from scenec.select.backgrounds import banded_stage, rank_backgrounds
from scenec.select.cast import Actor, Cast, Link, Role, Stage
from scenec.select.casting import Candidate, Casting
from scenec.select.catalogue import catalogue_of
from scenec.select.drawn_objects import Folded, fold
from scenec.select.faces import looks_of
from scenec.select.matching import Demand
from scenec.select.memory import Memory
from scenec.select.roles import stage_roles
from scenec.select.sizing import dress, settle
from scenec.select.supports import is_chase
from scenec.select.unshown import unshown
from scenec.select.withholding import Ration


def resolve(
    scene: Scene, library: Library | None, memory: Memory, allow_missing: bool = False, ration: Ration | None = None
) -> tuple[Cast, Memory]:
    """With no library, every object is a plain box. Also returns the memory, rekeyed to this cast."""
    catalogue = catalogue_of(library) if library else None
    folded = (
        fold(scene, catalogue, {(old.noun, old.footing) for old in memory.objects.values()}, compounds=not ration)
        if catalogue
        else Folded(list(scene.objects), list(scene.relations))
    )
    notes = list(raise_on_error(_excused(folded.missing, allow_missing)))
    if not folded.objects and not scene.places and not folded.supplied:
        raise SceneError(*notes, error(scene.span, "there is nothing to draw", "name an object or a place"))

    roles, links, staging_notes = stage_roles(scene, folded, catalogue)
    memory = memory.matched_to({role.name: role.asked for role in roles})
    choices: dict[str, Candidate] = {}
    if catalogue:
        locked = memory.view.asset if memory.view else ""
        stages = _allowed_stages(scene, rank_backgrounds(scene, roles, folded.supplied, catalogue.library, locked))
        stages = _rationed(scene, stages, ration) if ration and not scene.option("background") else stages
        stages = [replace(stage, notes=_excused(stage.notes, allow_missing)) for stage in stages]
        topics = frozenset(item.noun.split()[0] for item in scene.by_id.values() if " " in item.noun)
        misfit = partial(misfit_on, stages[0].backdrop)
        casting = Casting(catalogue, memory, scene.value("seed", 0), ration, topics, misfit)
        choices = casting.choose_all(roles, _demands(scene, roles, links))
    else:
        stages = [banded_stage(scene, roles, scene.value("canvas", DEFAULT_CANVAS))]

    actors = _actors(roles, choices)
    notes += staging_notes + unshown(scene, actors)
    return Cast(scene, actors, links, tuple(stages), tuple(folded.supplied), tuple(dict.fromkeys(notes))), memory


def _excused(diagnostics: Sequence[Diagnostic], allow_missing: bool) -> tuple[Diagnostic, ...]:
    def excusable(diagnostic: Diagnostic) -> bool:
        return allow_missing and any("--allow-missing" in hint for hint in diagnostic.hints)

    return tuple(
        warning(d.span, f"{d.message}; it is left out", *d.hints[:-1]) if excusable(d) else d for d in diagnostics
    )


def _demands(scene: Scene, roles: list[Role], links: Sequence[Link]) -> dict[str, Demand]:
    by_name = {role.name: role for role in roles}
    carried = defaultdict(list)
    for role in roles:
        if role.support:
            carried[role.support.parent].append(role)
    turning = {a for link in links if link.kind.name in ("facing", "verb") for a, _, _ in link.triples}

    looks = looks_of(roles) if scene.value("style") == "clipart" else {}
    running = {ref.id for relation in scene.relations if is_chase(relation) for ref in relation.refs}
    verbs = defaultdict(set)
    for relation in (r for r in scene.relations if (r.quoted or r.name == "holding") and not r.negated):
        verbs[relation.subject.id].add(relation.name.split()[0])

    def seated(role: Role) -> bool:
        if not role.support or role.support.how not in ("on", "in", "riding"):
            return False
        below = by_name[role.support.parent].noun
        asked = any(lexicon.same_attribute(look.value) == "sitting" for look in role.thing.attributes)
        high = (
            below.height > 0.35
            and not below.word.endswith("board")
            and (asked or bool(below.traits & {"seat", "rideable"}) or below.word == "swing" or below.kind == "animal")
        )
        return role.noun.kind == "person" and high

    return {
        role.name: Demand(
            frozenset(child.stance for child in carried[role.name]),
            sum(child.noun.width for child in carried[role.name] if child.stance in ("on", "in")),
            seated(role),
            seated(role) and any(_is_mount(by_name[s.parent].noun) for s in filter(None, [role.support])),
            role.thing.id in running,
            role.name in turning,
            frozenset(verbs[role.thing.id]) | {"holding" for child in carried[role.name] if child.stance == "held"},
            look=looks.get(role.name, ""),
        )
        for role in roles
    }


def _is_mount(noun: lexicon.Noun) -> bool:
    return "rideable" in noun.traits or noun.kind == "animal"


def _actors(roles: list[Role], choices: dict[str, Candidate]) -> tuple[Actor, ...]:
    actors: dict[str, Actor] = {}
    places: Counter[str] = Counter()
    for role in roles:
        parent = actors[role.support.parent] if role.support else None
        place = places[parent.role.name] if parent else 0
        if parent:
            role = settle(role, parent.role, parent.figure)
            places[parent.role.name] += 1
        choice = choices.get(role.name)
        asset, general = (choice.asset, choice.general) if choice else (None, False)
        figure = dress(role, asset, general, parent.figure if parent else None, place)
        actors[role.name] = Actor(role, figure, choice.reason if choice else "", general)
    return tuple(actors.values())


def _allowed_stages(scene: Scene, stages: list[Stage]) -> list[Stage]:
    pin = scene.option("background")
    if pin is None:
        if not stages:
            raise SceneError(error(scene.span, "no pack has a background"))
        return stages
    named = [(stage.backdrop.asset.name, stage) for stage in stages if stage.backdrop.asset]
    pinned = [stage for name, stage in named if name == pin.value]
    if not pinned:
        names = [name for name, _ in named]
        hints = did_you_mean(str(pin.value), names) or (f"some that suit this scene: {', '.join(names[:5])}",)
        raise SceneError(error(pin.span, f"no pack has the background '{pin.value}'", *hints))
    return pinned


def _rationed(scene: Scene, stages: list[Stage], ration: Ration) -> list[Stage]:
    allowed = [stage for stage in stages if stage.backdrop.asset and stage.backdrop.asset.name not in ration.withheld]
    if not allowed:
        raise SceneError(error(scene.span, "every background is kept for the other split"))
    return allowed
