"""Reading an object's noun as the name of a user's class, where it is one."""

from __future__ import annotations

from collections.abc import Callable, Collection
from typing import TYPE_CHECKING

from scenec.base.records import replace
from scenec.ir import Object, Scene
from scenec.syntax.nouns import plain_noun

if TYPE_CHECKING:
    from scenec.assets.library import Library


def with_plain_nouns(scene: Scene, class_names: Callable[[], Collection[str]]) -> Scene:
    """Return the scene with each quoted noun read as if it had no quotes, unless it is exactly a class's name."""

    def plain(thing: Object) -> Object:
        noun, is_plural = plain_noun(thing.noun)
        if noun == thing.noun or thing.noun in class_names():
            return thing
        return replace(thing, noun=noun, count="some" if is_plural and thing.count == 1 else thing.count)

    return _with_objects(scene, plain)


def with_class_nouns(scene: Scene, library: Library | None) -> Scene:
    """Return the scene with each class's name replaced by the noun that its cut-outs are filed under."""
    if library is None or not library.classes:
        return scene
    # Without quotes a name loses its capitals and its plural, and then it means the first class that reads so.
    nouns = {plain_noun(known.name)[0]: known.noun for known in reversed(library.classes)}
    nouns |= {known.noun: known.noun for known in library.classes}
    nouns |= {known.name: known.noun for known in reversed(library.classes)}
    return _with_objects(scene, lambda thing: replace(thing, noun=nouns.get(thing.noun, thing.noun)))


def _with_objects(scene: Scene, change: Callable[[Object], Object]) -> Scene:
    statements = tuple(change(said) if isinstance(said, Object) else said for said in scene.statements)
    return scene if statements == scene.statements else replace(scene, statements=statements)
