"""Selection: which assets, what rests on what, and which backgrounds could serve."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import groupby
from typing import TYPE_CHECKING

from scenec.assets.library import Library
from scenec.assets.plain import PlainAsset
from scenec.base.diagnostics import Diagnostic, SceneError, did_you_mean, error, raise_on_error, warning
from scenec.base.records import replace
from scenec.ir import DEFAULT_CANVAS, FLAT, Scene
from scenec.select.backdrop_fit import misfit_on
from scenec.select.backgrounds import banded_option, rank_backgrounds
from scenec.select.cast import Actor, BackdropOption, Cast, Link, Role
from scenec.select.casting import Casting
from scenec.select.catalogue import catalogue_of
from scenec.select.demands import Demand, demands_of, within
from scenec.select.drawn_objects import DrawnObjects
from scenec.select.fitting import fitted, raised_over
from scenec.select.fittings import taken_down, with_fittings_flush
from scenec.select.flat_view import flat_options, laid_flat
from scenec.select.linings import with_linings
from scenec.select.locked_media import with_locked_media
from scenec.select.memory import Memory
from scenec.select.on_parts import on_their_parts
from scenec.select.photographed_places import with_photograph_first
from scenec.select.plain_ground import on_dry_land, plain_option
from scenec.select.print_size import subject_pixels
from scenec.select.proportions import proportioned
from scenec.select.roles import stage_roles
from scenec.select.sizing import settled, sized_figure
from scenec.select.undrawn import choose_drawn_as_locked
from scenec.select.unplaced import unplaced
from scenec.select.unshown import unshown
from scenec.select.withholding import Withheld, allowed_backgrounds
from scenec.stage.camera import working_canvas

if TYPE_CHECKING:
    from scenec.select.menagerie.menagerie import Menagerie
    from scenec.select.troupe.troupe import Troupe


def resolve(
    scene: Scene,
    library: Library | None,
    memory: Memory,
    allow_missing: bool = False,
    withheld: Withheld | None = None,
    own_furniture: bool = True,
    troupe: Troupe | None = None,
) -> tuple[Cast, Memory]:
    """With no library, every object is a plain box. Also returns the memory, rekeyed to this cast.

    Without `own_furniture`, a room's furniture stands only for what no pack can draw.
    """
    catalogue = catalogue_of(library) if library else None
    if catalogue and memory.keeps_assets:
        kept = (old for name, old in memory.objects.items() if name not in memory.rerolled)
        catalogue = catalogue.with_locked({old.noun: old.asset for old in kept})
    catalogue = troupe.dressing(catalogue) if troupe and catalogue else catalogue
    said = (troupe.said if troupe else scene) if own_furniture and not withheld else None
    own_furniture &= not (troupe and troupe.works_at_furniture)
    chosen, undrawn = (
        choose_drawn_as_locked(
            scene, catalogue, memory, allow_missing, not (withheld or troupe), own_furniture and not withheld, said
        )
        if catalogue
        else (DrawnObjects(list(scene.objects), list(scene.relations)), ())
    )
    notes = list(raise_on_error(_excused(chosen.missing, allow_missing)))
    if not chosen.objects and not scene.places and not chosen.supplied and not scene.option("empty"):
        raise SceneError(*notes, error(scene.span, "there is nothing to draw", "name an object or a place"))

    notes += unplaced(scene, chosen) if catalogue else ()
    footings = {name: old.footing for name, old in memory.objects.items()}
    roles, links, staging_notes = stage_roles(scene, chosen, catalogue, footings)
    roles = taken_down(roles, troupe.said) if troupe else roles
    locked_memory, memory = memory, memory.matched_to({role.name: role.asked for role in roles})
    roles = with_locked_media(roles, links, scene, memory, library)
    plain = library.photo if library and isinstance(library.photo, PlainAsset) else None
    roles = on_dry_land(roles) if plain else roles
    is_flat = scene.value("view") == FLAT
    roles = laid_flat(scene, roles, catalogue) if is_flat else roles
    casting = None
    if catalogue:
        locked = memory.view.asset if memory.view else ""
        seen = [*roles, *(troupe.likely_props(roles) if troupe else ())]
        if is_flat:
            options = flat_options(scene, catalogue.library, locked)
        else:
            labelled = withheld.labelled if withheld else ()
            options = rank_backgrounds(scene, seen, chosen.supplied, catalogue.library, locked, labelled)
        options = _allowed_options(scene, options)
        options = [plain_option(plain, roles, memory.view)] if plain else options
        if withheld and not scene.option("background"):
            options = allowed_backgrounds(scene, options, withheld, catalogue.library)
        options = [replace(option, notes=_excused(option.notes, allow_missing)) for option in options]
        topics = frozenset(item.noun.split()[0] for item in scene.by_id.values() if " " in item.noun)
        misfit = partial(misfit_on, options[0].backdrop)
        casting = Casting(catalogue, memory, scene.value("seed", 0), withheld, topics, misfit)
        casting.prefers_credit, casting.is_flat = not (scene.option("licence") or withheld), is_flat
        casting.subject_pixels = 0.0 if withheld else subject_pixels(scene, len(roles))
    else:
        options = [banded_option(scene, roles, working_canvas(scene.value("canvas", DEFAULT_CANVAS)))]

    demands = demands_of(scene, roles, links)
    if troupe and casting:
        casting.figures, demands = troupe.ids, troupe.demands(demands, roles)
    menagerie = _menagerie(scene, roles, links, casting, locked_memory, troupe) if casting else None
    demands = menagerie.demands(demands) if menagerie else demands
    bare, misplaced = on_their_parts(_actors(roles, demands, casting, menagerie), scene)
    actors, notes = fitted(proportioned(bare, links), links, troupe.ids if troupe else ()), notes + misplaced
    if troupe and casting:
        actors, links = troupe.enacted(actors, links, casting)
        actors = raised_over(proportioned(actors, links), troupe.ids)  # only now do the people have their heights
        memory, staging_notes = casting.memory, staging_notes + troupe.notes
    if menagerie:
        actors, links = menagerie.enacted(actors, links, troupe.undergone if troupe else ())
        memory, staging_notes = menagerie.casting.memory, staging_notes + menagerie.notes
    notes += staging_notes + unshown(scene, actors, catalogue)
    warnings = tuple(dict.fromkeys(notes))
    options = options if withheld or chosen.supplied else with_photograph_first(options, actors)
    cast = Cast(scene, with_linings(actors), links, tuple(options), tuple(chosen.supplied), warnings, undrawn=undrawn)
    return with_fittings_flush(cast, memory.view.asset if memory.view else ""), memory


def _excused(diagnostics: Sequence[Diagnostic], allow_missing: bool) -> tuple[Diagnostic, ...]:
    return tuple(
        warning(d.span, f"{d.message}; it is left out", *d.hints[:-1]) if allow_missing and d.is_omission else d
        for d in diagnostics
    )


def _menagerie(
    scene: Scene, roles: list[Role], links: Sequence[Link], casting: Casting, locked: Memory, troupe: Troupe | None
) -> Menagerie | None:
    if not any(role.noun.kind == "animal" for role in roles):
        return None
    from scenec.assets.actions import animal_table_of
    from scenec.select.menagerie.deeds import Script
    from scenec.select.menagerie.menagerie import Menagerie

    lines, table = [*scene.relations, *(troupe.verbs if troupe else ())], animal_table_of(casting.catalogue.library)
    return Menagerie(Script(scene, lines, {role.name: role for role in roles}, links, table), casting, locked)


def _actors(
    roles: list[Role], demands: dict[str, Demand], casting: Casting | None, menagerie: Menagerie | None
) -> list[Actor]:
    """Supports are cast first, since the room in and under them decides what fits there."""
    actors: dict[str, Actor] = {}
    places: Counter[str] = Counter()
    for _, same_tier in groupby(roles, key=lambda role: role.tier):
        tier = {role.name: role for role in same_tier}
        parents = {name: actors[role.support.parent] for name, role in tier.items() if role.support}
        for name, parent in parents.items():
            tier[name] = settled(tier[name], parent.role, parent.figure)
            demands[name] = within(demands[name], tier[name], parent.figure)
        choices = casting.choose_all(list(tier.values()), demands) if casting else {}
        for name, role in tier.items():
            choice, below = choices.get(name), parents.get(name)
            asset, general = (choice.asset, choice.general) if choice else (None, False)
            place = places[below.role.name] if below else 0
            places.update([below.role.name] if below else [])
            figure = sized_figure(role, asset, general, below.figure if below else None, place, demands[name].carries)
            is_true = casting and choice and casting.catalogue.is_called(role.noun, choice.asset, choice.words)
            actors[name] = Actor(role, figure, choice.reason if choice else "", general and not is_true)
            if menagerie and choice and role.noun.kind == "animal":
                actors[name] = menagerie.actor_for(role, choice) or actors[name]
    return list(actors.values())


def _allowed_options(scene: Scene, options: list[BackdropOption]) -> list[BackdropOption]:
    pin = scene.option("background")
    if pin is None:
        if not options:
            raise SceneError(error(scene.span, "no pack has a background"))
        return options
    named = [(option.backdrop.asset.name, option) for option in options if option.backdrop.asset]
    pinned = [option for name, option in named if name == pin.value]
    if not pinned:
        names = [name for name, _ in named]
        hints = did_you_mean(str(pin.value), names) or (f"some that suit this scene: {', '.join(names[:5])}",)
        raise SceneError(error(pin.span, f"no pack has the background '{pin.value}'", *hints))
    return pinned
