"""One view in which cards are laid out in turn. Whatever a card says as an earlier one did stays where it was."""

from __future__ import annotations

from collections.abc import Hashable

import numpy as np

from scenec.assets.plain import FAR_DIGEST
from scenec.base.diagnostics import SceneError
from scenec.base.records import replace
from scenec.driver.books.page import Page
from scenec.select.cast import Role
from scenec.select.lock_records import DECIMALS, LockedObject

LOST_VIEW, _MOVED = 100, 0.1  # costs, beside 1 for each warning


class SharedView:
    def __init__(self, first: Page, *others: Page) -> None:
        """The cards are laid out already, and the view is that of the first."""
        self._lock, self._middle = first.lock, _middle_of(first)
        self._foot = _foot_of(first)
        self._places: dict[Hashable, dict[str, LockedObject]] = {}  # by what was said of the place, and then by name
        for card in (first, *others):
            self._remember(card)

    def add(self, card: Page) -> Page:
        """Return the card laid out in this view, if it can be."""
        known = self._known(card)
        card = card.advised(start=replace(self._lock, objects=known), holds_view=True)
        if self.holds(card) and not known and card.cast.actors:
            card = min(self._centred(card), card, key=self.cost)
        if self.holds(card):
            self._remember(card)
        return card

    def holds(self, card: Page) -> bool:
        try:
            return card.lock.view.shows_the_same_as(self._lock.view)
        except SceneError:
            return False

    def cost(self, card: Page) -> float:
        """Return how badly the view serves a card that was added."""
        if not self.holds(card):
            return LOST_VIEW
        lines = card.lock.objects
        moved = sum(old.at != lines[name].at for name, old in self._known(card).items() if name in lines)
        return len(card.placement.warnings) + _MOVED * moved

    def _centred(self, card: Page) -> Page:
        """Return it slid over the ground to where the first card's things are, and so at their scale."""
        across, away = self._foot - _foot_of(card)
        if self._lock.view.hash == FAR_DIGEST:  # from far off no size changes, so it can be in the very middle
            camera, (column, row) = card.placement.view.camera, self._middle - _middle_of(card)
            depth = card.placement.placed[0].pose.z
            across, away = column * depth / camera.focal, camera.ground_distance(camera.ground_row(depth) + row) - depth
        lines = {
            name: replace(old, at=(round(old.at[0] + across, DECIMALS), old.at[1], round(old.at[2] + away, DECIMALS)))
            for name, old in card.lock.objects.items()
            if old.at
        }
        return card.advised(start=replace(card.lock, objects=lines))

    def _remember(self, card: Page) -> None:
        for role in (actor.role for actor in card.cast.actors if actor.role.name in card.lock.objects):
            self._places.setdefault(_placing(card, role), {}).setdefault(role.name, card.lock.objects[role.name])

    def _known(self, card: Page) -> dict[str, LockedObject]:
        """Return the earlier place of each thing. A dog on the table takes that of the cat that was on the table."""
        roles = [actor.role for actor in card.cast.actors]
        taken, known = {role.name for role in roles}, {}
        for role in roles:
            placing = _placing(card, role)
            places = self._places.get(placing, {})
            spare = next((name for name in places if name not in taken), None) if placing else None
            if (name := role.name if role.name in places else spare) is not None:
                known[role.name] = places[name]
                taken.add(name)
        return known


def _middle_of(card: Page) -> np.ndarray:
    boxes = np.array([placed.box for placed in card.placement.placed] or [(0, 0, 0, 0)])
    return np.asarray((boxes[:, :2].min(axis=0) + (boxes[:, :2] + boxes[:, 2:]).max(axis=0)) / 2)


def _foot_of(card: Page) -> np.ndarray:
    """Return the middle of its things on the ground, in metres across and away."""
    return np.asarray(np.mean([(placed.pose.x, placed.pose.z) for placed in card.placement.placed] or [(0, 0)], axis=0))


def _placing(card: Page, role: Role) -> frozenset[Hashable]:
    """Return what the card says of where a thing is. That is nothing for the box that the ball is in."""
    own = (r for r in card.scene.relations if r.subject.id == role.thing.id and not r.quoted)
    said: list[Hashable] = [(r.name, r.negated, *(ref.id for ref in r.refs[1:])) for r in own]
    return frozenset(said + [role.group_size] * (role.group_size > 1))
