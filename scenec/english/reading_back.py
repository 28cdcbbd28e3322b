"""Choosing the plainest description that compiles back to the scene.

English says more than an action's words do: one who "is swimming" is in water, and "washing her hands" has hands.
Where that would change the facts, the exact wording is used.
"""

from collections import Counter

from scenec.base.diagnostics import SceneError
from scenec.base.sources import text_source
from scenec.english.describe.sentences import to_text
from scenec.english.describe.words import actions_of
from scenec.english.reader import to_scene
from scenec.ir import Scene
from scenec.knowledge import verb_roles
from scenec.knowledge.relations import canonical
from scenec.knowledge.senses import PLAIN_NAMES

_MOST_TRIES = 12  # each reads the whole text


def faithful_text(scene: Scene) -> str:
    """The description, with the exact wording only for the actions and nouns that need it."""
    doubtful = _doubtful_words(scene)
    if not doubtful or not (faults := _faults(scene, set())):
        return to_text(scene)
    exact: set[str] = set()
    if (fewer := _faults(scene, set(doubtful))) < faults:
        exact, faults = set(doubtful), fewer
    for words in doubtful[:_MOST_TRIES] if len(doubtful) > 1 else ():
        fewer = _faults(scene, exact ^ {words})
        if fewer < faults or (fewer == faults and words in exact):
            exact, faults = exact ^ {words}, fewer
    return to_text(scene, exact)


def _doubtful_words(scene: Scene) -> list[str]:
    """The actions, relations and nouns of the scene that have an exact wording as well as a plain one."""
    actions = [relation.name for relation in scene.relations if relation.quoted]
    actions += [action for thing in scene.objects for action in actions_of(thing)]
    nouns = [thing.noun for thing in scene.objects if thing.noun in PLAIN_NAMES]
    return list(dict.fromkeys([*filter(verb_roles.is_an_action, actions), *nouns]))


def _faults(scene: Scene, exact: set[str]) -> float:
    """How many facts and warnings reading this description back would add or lose."""
    try:
        again, warnings = to_scene(text_source("description", to_text(scene, exact)))
    except SceneError:
        return float("inf")
    before, after = _facts(scene), _facts(again)
    return (before - after).total() + (after - before).total() + len(warnings)


def _facts(scene: Scene) -> Counter[tuple[object, ...]]:
    """The things, looks and relations, told by nouns, since the ids will differ."""
    nouns = {name: item.noun for name, item in scene.by_id.items()}
    facts: list[tuple[object, ...]] = [(noun,) for noun in nouns.values()]
    facts += [(item.noun, look.value) for item in scene.by_id.values() for look in item.attributes]
    for relation in map(canonical, scene.relations):
        ends = [nouns.get(ref.id, ref.id) for ref in relation.refs]
        facts.append((relation.name, relation.quoted, relation.negated, relation.joining_word, *sorted(ends)))
    return Counter(facts)
