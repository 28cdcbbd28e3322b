"""Random scenes and edits to them, and what must be true of the lock of each."""

import random
from dataclasses import dataclass, field
from unittest import mock

import numpy as np

from scenec.base.diagnostics import Source
from scenec.base.inputs import text_input
from scenec.driver.compiler import Compilation, Options
from scenec.layout.lock import parse_lock, print_lock
from scenec.stage.solids import turning

SMALL = ("ball", "apple", "cup", "book", "cat", "bird", "teddy bear", "flower", "bottle", "hat", "umbrella")
SUPPORTS = ("box", "table", "chair", "bed", "basket", "bowl", "car", "tree", "fence", "bench", "sofa", "house", "vase")
OTHERS = ("dog", "man", "girl", "horse", "cow", "duck", "boat", "airplane", "kite", "bicycle", "clock", "sheep")
RESTING = ("on", "on", "in", "in", "under", "above", "around", "against", "along", "across", "through")
APART = ("left of", "right of", "beside", "near", "behind", "in front of", "above", "below", "facing", '"watching"')
HAVING = ("holding", "riding", "has", "wearing")
REGIONS = ("on grass", "on road", "in lake", "in sky", "on floor", "near lake", "along road", "against wall")
SETTINGS = {
    "style": ("photo", "clipart", "boxes"),
    "seed": ("0", "1", "7"),
    "canvas": ("1024 x 768", "320 x 240", "2048 x 1536", "800 x 800", "600 x 900", "1280 x 720"),
    "setting": ("park", "kitchen", "beach", "farm", "bedroom"),
    "time": ("dusk", "day"),
}
ATTRIBUTES = {
    "color": ("red", "blue", "yellow"),
    "count": ("2", "2", "3", "5"),
    "size": ("small", "big"),
    "at": ("30% 85%", "55% 75%", "75% 90%", "50% 40%"),
    "height": ("12%", "25%"),
    "place": ("left", "right", "center", "foreground", "background", "top"),
    "facing": ("left", "right", "front"),
    "arrange": ("row",),
    "": ("open", "closed", "sitting", "lying", "jumping"),
}


@dataclass
class RandomScene:
    chance: random.Random
    settings: dict = field(default_factory=dict)
    objects: dict = field(default_factory=dict)  # name: (noun, attributes)
    relations: list = field(default_factory=list)  # (names, line)

    @classmethod
    def of(cls, seed):
        scene = cls(random.Random(seed))
        scene.settings["style"] = scene.chance.choice(("photo", "photo", "clipart", "clipart", "boxes"))
        for nouns in (SUPPORTS, SMALL, *[OTHERS] * scene.chance.randrange(3)):
            scene.add_object(nouns)
        scene.add_relation()
        for _ in range(scene.chance.randrange(4)):
            scene.edit()
        return scene

    @property
    def text(self):
        lines = ["scene 1", *(f"{key} {value}" for key, value in self.settings.items())]
        for name, (noun, attributes) in self.objects.items():
            said = {"count": "3"} | attributes if "arrange" in attributes else attributes
            listed = ", ".join(f"{key}: {value}" if key else value for key, value in said.items())
            lines.append(f"object {name}: {noun}" + f" ({listed})" * bool(listed))
        return "\n".join([*lines, *(line for _, line in self.relations), ""])

    def edit(self):
        """Makes one change, and returns what to reroll."""
        edits = [self.add_relation, self.set_attribute] * 3 + [self.add_object, self.remove_object, self.set_option]
        return self.chance.choice([*edits, self.remove_relation, self.change_relation, self.reroll])() or ()

    def add_object(self, nouns=SMALL + SUPPORTS + OTHERS):
        self.objects[f"o{self.chance.randrange(1000)}"] = self.chance.choice(nouns), {}

    def remove_object(self):
        if len(self.objects) > 2:
            del self.objects[name := self.chance.choice(list(self.objects))]
            self.relations = [(names, line) for names, line in self.relations if name not in names]

    def set_attribute(self):
        attributes, key = self.chance.choice(list(self.objects.values()))[1], self.chance.choice(list(ATTRIBUTES))
        if attributes and self.chance.random() < 0.3:
            del attributes[self.chance.choice(list(attributes))]
        else:
            attributes[key] = self.chance.choice(ATTRIBUTES[key])

    def set_option(self):
        key = self.chance.choice([*SETTINGS, "canvas"])
        self.settings[key] = self.chance.choice(SETTINGS[key])

    def add_relation(self):
        a, b, *others = self.chance.sample(list(self.objects), len(self.objects))
        pick, luck = self.chance.choice, self.chance.random()
        if self.objects[a][0] in SUPPORTS or self.objects[b][0] in SMALL:
            a, b = b, a
        if luck < 0.12:
            self.relations.append(({a}, f"{a} {pick(REGIONS)}"))
        elif luck < 0.18 and others:
            self.relations.append(({a, b, others[0]}, f"{a} between {b} and {others[0]}"))
        elif luck < 0.28:
            self.relations.append(({a, b}, f"{b} {pick(HAVING)} {a}"))
        else:
            words = pick(RESTING if self.objects[b][0] in SUPPORTS and luck < 0.75 else APART)
            self.relations.append(
                ({a, b}, pick(["prefer {} {} {}", "{} not {} {}", *["{} {} {}"] * 12]).format(a, words, b))
            )

    def remove_relation(self):
        if self.relations:
            self.relations.remove(self.chance.choice(self.relations))

    def change_relation(self):
        self.remove_relation()
        self.add_relation()

    def reroll(self):
        return (self.chance.choice([*self.objects, "background"]),)


def compiled_with(text, lock=None, **options):
    """`lock` goes through its text, as it would through a file."""
    lock = lock and parse_lock(Source("a.scene.lock", print_lock(lock)))
    compilation = Compilation(text_input("a.scene", text), Options(**options), lock=lock)
    compilation.placement  # noqa: B018
    return compilation


def outcome(compilation):
    passing = [warning.message for warning in compilation.warnings if "placed anew" not in warning.message]
    return print_lock(compilation.lock), compilation.layout, passing


def assert_is_settled(text, first):
    """Compiling again changes nothing, and draws no random number."""
    with mock.patch("numpy.random.default_rng", return_value=None):
        assert outcome(compiled_with(text, first.lock)) == outcome(first)


def assert_is_the_same_at_twice_the_size(text, first):
    with mock.patch("numpy.random.default_rng", return_value=None):
        larger = compiled_with(text, first.lock, size=tuple(2 * side for side in first.lock.settings.canvas))
    for small, large in zip(first.layout["objects"], larger.layout["objects"], strict=True):
        assert (small["asset"], small["flip"], small["at"]) == (large["asset"], large["flip"], large["at"])
        # A card's width is worked out from its rounded height.
        play = 4 + 2 * small["box"][2] / small["box"][3]
        assert all(abs(2 * a - b) <= play for a, b in zip(small["box"], large["box"], strict=True)), (small, large)


def assert_nothing_floats(compilation):
    """What stands is on the ground, and what is on or in a thing is within that thing's space or outline."""
    for placed in compilation.placement.placed:
        role, figure, below = placed.actor.role, placed.actor.figure, placed.parent
        if role.stance == "land" and not placed.floating:
            assert abs(placed.pose.y) < 0.002, role.name
        elif role.stance not in ("on", "in") or "jumping" in role.looks or figure.anchors.seat or figure.lean:
            continue
        elif not below.solid:
            (x, y, width, height), (left, top, span, rise) = placed.box, below.box
            assert left - width <= x <= left + span, role.name
            assert top - 0.1 * rise - 0.3 * width - 2 <= y + height <= top + rise + 0.3 * width + 2, role.name
        elif spaces := below.actor.figure.spaces_for(role.support.how):
            to_own_frame = turning(below.pose.turn).T
            if placed.solid and placed.actor.blocking:  # a sitter's origin is on the ground, and its body on the seat
                body = (placed.solid.points - below.pose[:3]) @ to_own_frame
                assert any(_rests_on(space, body) for space in spaces), role.name
            else:
                point = np.subtract(placed.pose[:3], below.pose[:3]) @ to_own_frame
                assert any(_is_in(space, point, max(figure.width, figure.depth)) for space in spaces), role.name


def _rests_on(space, body):
    """Whether some of the body is over the space and, on a surface, comes down to it."""
    over_it = body[((space.low <= body) & (body <= space.high))[:, ::2].all(axis=1)]
    return len(over_it) and (space.kind != "surface" or np.abs(over_it[:, 1] - space.low[1]).min() < 0.02)


def _is_in(space, point, size):
    is_over_it = all(space.low[axis] - size <= point[axis] <= space.high[axis] + size for axis in (0, 2))
    return is_over_it and (space.kind != "surface" or abs(point[1] - space.low[1]) < 0.002 + 0.04 * size)
