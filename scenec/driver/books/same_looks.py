"""One asset and look for each character, on every page that has not settled on its own."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import NamedTuple

from scenec.base.diagnostics import Diagnostic, SceneError, warning
from scenec.base.records import replace
from scenec.driver.books.cast_list import lasting_looks
from scenec.driver.books.page import NO_BOX, Page, appearance
from scenec.ir import Attribute
from scenec.knowledge import things
from scenec.layout.recall import state_of
from scenec.select.cast import Actor
from scenec.select.lock_records import LockedObject, Settings


class _Part(NamedTuple):
    """A character on one page."""

    page: int
    actor: Actor
    is_settled: bool  # the page's lock has it so already

    @property
    def appearance(self) -> tuple[str, ...]:
        asset = self.actor.figure.asset
        return appearance(asset.name if asset else "", state_of(self.actor.figure))


def with_same_looks(pages: Mapping[int, Page], is_story: bool) -> dict[int, Page]:
    """Return the pages, advised to agree. In a story a character's look counts for more than its pose."""
    parts = _parts(pages, is_story)
    models = {key: _model(same) for key, same in parts.items()}
    advised = _advised(pages, parts, models, is_story)
    # The model may not serve a page, as a box that cannot be opened does not. That page's own may serve them all.
    refusals = _refusals(advised, models, is_story)
    second = {key: same[0] for key, same in refusals.items() if not models[key].is_settled}
    if second:
        again = _refusals(_advised(pages, parts, models | second, is_story), models | second, is_story)
        models |= {key: model for key, model in second.items() if len(again.get(key, ())) < len(refusals[key])}
        advised = _advised(pages, parts, models, is_story)
    return advised


def unlike_looks(pages: Mapping[int, Page], is_story: bool) -> Iterator[tuple[int, Diagnostic]]:
    """Yield a page's number and a warning for each character that is not drawn there as on most pages."""
    for same in _parts(pages, is_story).values():
        usual = Counter(part.appearance for part in same).most_common(1)[0][0]
        for part in (part for part in same if part.appearance != usual and part.actor.role.member == 1):
            thing, others = part.actor.role.thing, "pages" if is_story else "cards"
            if not thing.asset and (is_story or not thing.attributes):
                message = f"this {thing.noun} is drawn as {part.appearance[0]}, unlike on the other {others}"
                yield part.page, warning(thing.span, message, f"to choose one for all, use --reroll {thing.id}")


def _parts(pages: Mapping[int, Page], is_story: bool) -> dict[Hashable, list[_Part]]:
    parts: dict[Hashable, list[_Part]] = defaultdict(list)
    for number, page in pages.items():
        lock, settings = page.previous_lock, Settings.of(page.scene)
        for actor in (actor for actor in page.cast.actors if actor.figure.asset):
            role, part = actor.role, _Part(number, actor, False)
            old = lock.objects.get(role.name) if lock and role.thing.id not in page.options.reroll else None
            is_settled = bool(old and appearance(old.asset, old.state) == part.appearance and old.asked == role.asked)
            is_individual = role.is_alive or (is_story and not role.is_one_of_a_set)  # apples to count are all alike
            character = (
                page.character_of(role.thing.id, role.thing.id.partition(".")[0]),
                role.member if is_individual else 1,
            )
            looks = lasting_looks(role.thing) if is_story else ()
            key = character, role.thing.noun, role.thing.name, role.thing.asset, looks, settings.style
            parts[key].append(part._replace(is_settled=is_settled))
    return parts


def _model(same: Sequence[_Part]) -> _Part:
    """Return the part that the others should look like: a settled one, or else one that can do most."""
    votes = Counter(part.appearance for part in same)

    def merit(part: _Part) -> tuple[int, ...]:
        return part.is_settled, len(part.appearance), bool(part.actor.figure.solid), votes[part.appearance]

    return max(same, key=merit)


def _advised(
    pages: Mapping[int, Page], parts: Mapping[Hashable, list[_Part]], models: Mapping[Hashable, _Part], is_story: bool
) -> dict[int, Page]:
    """Every part of a page that must change is advised, so that no other of them changes in its turn."""
    looks: dict[int, dict[str, LockedObject]] = defaultdict(dict)
    changing = set()
    for key, same in parts.items():
        for part in same:
            model = part if part.is_settled else models[key]
            looks[part.page][part.actor.role.name] = _line(model.actor, part.actor, is_story)
            changing |= {part.page} if model.appearance != part.appearance else set()
    return {
        number: _if_it_casts(page.advised(looks=looks[number]), page)
        if number in changing
        else page.keeping(looks[number])
        for number, page in pages.items()
    }


def _if_it_casts(advised: Page, page: Page) -> Page:
    try:
        _ = advised.cast
    except SceneError:
        return page
    return advised


def _line(model: Actor, actor: Actor, is_story: bool) -> LockedObject:
    """Return a line of a lock that has the model's asset chosen for this actor."""
    asset, role = model.figure.asset, actor.role
    assert asset is not None
    is_alike = is_story or _other_looks(model) == _other_looks(actor)
    asked, state = (role if is_alike else model.role).asked, " ".join(appearance("", state_of(model.figure))[1:])
    line = LockedObject(asked, role.footing, asset.name, asset.digest, NO_BOX, 0, flip=False)
    return replace(line, state=state, span=role.thing.span)


def _other_looks(actor: Actor) -> list[Attribute]:
    """Return its looks but for colour and size, which any asset can be given."""
    return [look for look in actor.role.thing.attributes if look.key not in ("color", "size")]


def _refusals(
    pages: Mapping[int, Page], models: Mapping[Hashable, _Part], is_story: bool
) -> dict[Hashable, list[_Part]]:
    unlike = (
        (key, [part for part in same if part.appearance != models[key].appearance])
        for key, same in _parts(pages, is_story).items()
        if key in models
    )
    return {key: same for key, same in unlike if same}


def with_same_sizes(pages: Mapping[int, Page]) -> dict[int, Page]:
    """Return the pages, advised that a bicycle which is made to fit its rider has that size when it stands alone."""
    scales: dict[int, dict[str, float]] = defaultdict(dict)
    for same in _parts(pages, is_story=True).values():
        is_a_vehicle = things.is_driven(same[0].actor.role.noun)
        fitted = [part.actor.figure.scale for part in same if part.actor.blocking and is_a_vehicle]
        for part in (part for part in same if fitted and not (part.actor.blocking or part.actor.role.thing.height)):
            lock, name = pages[part.page].previous_lock, part.actor.role.name
            locked = lock.objects[name].scale if lock and part.is_settled else None
            scales[part.page][name] = locked or min(fitted)
    return {number: page.advised(scales=scales[number]) if scales[number] else page for number, page in pages.items()}
