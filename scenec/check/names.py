"""Each name is declared once, and each use of one makes sense."""

from __future__ import annotations

from scenec.base.diagnostics import Diagnostic, did_you_mean, error, fixable
from scenec.base.records import replace
from scenec.ir import Between, Choice, Lettering, Object, Place, Ref, Relation, Scene, options_of
from scenec.knowledge import lexicon
from scenec.knowledge.relations import RELATIONS
from scenec.syntax.line import KEYWORDS

_MOST_HINTS = 50  # each hint searches every name, so a file of thousands of bad names would take quadratic time


def with_implied_regions(scene: Scene) -> Scene:
    """The scene with a declaration for each region that is only used: `cow1 on grass` needs no `region grass`."""
    implied = {
        ref.id: Place("region", ref.id, ref.id, span=ref.span)
        for relation in scene.relations
        for ref in relation.refs
        if ref.id not in scene.by_id and set(options_of(ref.id)) <= set(lexicon.REGIONS)
    }
    return replace(scene, statements=(*scene.statements, *implied.values())) if implied else scene


def check_names(scene: Scene) -> list[Diagnostic]:
    """Errors for names that are declared twice, undeclared, keywords, or used with members that they lack."""
    found: list[Diagnostic] = []
    declared: dict[str, Object | Place] = {}
    for item in (s for s in scene.statements if isinstance(s, Object | Place)):
        first = declared.setdefault(item.id, item)
        if first is not item and (first != item or isinstance(item, Object)):
            hint = "give each its own name, or use count for several of a kind"
            found.append(error(item.span, f"'{item.id}' is declared twice", hint, related=[first.span]))
        if isinstance(item, Object) and item.id in (*KEYWORDS, "not"):
            hint = fixable(f"call it {item.id}1", "rename", f"{item.id}1")
            found.append(error(item.span, f"'{item.id}' is a keyword, not a name", hint))
        if isinstance(item, Place) and item.kind == "region":
            found += [d for noun in options_of(item.noun) for d in _check_region(replace(item, noun=noun))]
    for relation in scene.relations:
        for ref in relation.refs:
            found += _check_ref(ref, scene, hinting=len(found) < _MOST_HINTS)
        found += _check_distinct(relation)
    return found + _check_letterings(scene)


def _check_letterings(scene: Scene) -> list[Diagnostic]:
    found: list[Diagnostic] = []
    first_of: dict[tuple[str, Ref | None], Lettering] = {}
    for lettering in scene.letterings:
        kind, owner = lettering.kind, lettering.owner
        first = first_of.setdefault((kind, owner), lettering)
        if first != lettering:
            message = f"{owner.id if owner else 'the picture'} has two {kind}s"
            found.append(error(lettering.span, message, "put all the words in one", related=[first.span]))
        if owner and isinstance(scene.by_id.get(owner.id), Place):
            found.append(error(owner.span, f"'{owner.id}' is a place, and a {kind} belongs to an object"))
        elif owner:
            found += _check_ref(owner, scene, hinting=len(found) < _MOST_HINTS)
    return found


def _check_region(region: Place) -> list[Diagnostic]:
    noun = lexicon.noun(region.noun)
    if noun.kind == "region" or noun.category in lexicon.REGIONS or region.id in lexicon.REGIONS:
        return []
    hints = did_you_mean(region.noun, lexicon.REGIONS) or (
        f"the regions are: {', '.join(lexicon.REGIONS)}",
        fixable(f"for a kind of place, write: setting {region.noun}", "change keyword", "setting"),
    )
    return [error(region.span, f"unknown region '{region.noun}'", *hints)]


def _check_ref(ref: Ref, scene: Scene, hinting: bool) -> list[Diagnostic]:
    item = scene.by_id.get(ref.id)
    if item is None and isinstance(ref.id, Choice):
        names = (name for name in ref.id.options if name not in lexicon.REGIONS)
        return [d for name in names for d in _check_ref(replace(ref, id=name), scene, hinting)]
    if item is None:
        hints = did_you_mean(ref.id, [*scene.by_id, *lexicon.REGIONS]) if hinting else ()
        name = ref.id.replace(" ", "_")
        line = f"object {name}: {ref.id.rstrip('0123456789')}"
        declaration = fixable(f"declare it: {line}", "declare", name, line)
        return [error(ref.span, f"nothing is called '{ref.id}'", *(hints or (declaration,)))]
    if ref.members is None:
        return []
    if isinstance(item, Place):
        return [error(ref.span, f"'{ref.id}' is a {item.kind}, so it has no members")]
    low, high = ref.members
    if not 1 <= low <= high:
        return [error(ref.span, "members count from 1, the lower number first", f"write, for example, {ref.id}[1..2]")]
    least = max(1, item.count.low) if isinstance(item.count, Between) else item.count
    if isinstance(least, int) and high > least:
        lacks = "has no" if least == item.count else "may have no"
        return [error(ref.span, f"'{ref.id}' {lacks} member {high}: its count is {item.count}", related=[item.span])]
    return []


def _check_distinct(relation: Relation) -> list[Diagnostic]:
    """An error if something is related to itself, unless a group can be, as in "next to each other"."""
    subject = relation.subject
    mutual = relation.quoted or (relation.name in RELATIONS and RELATIONS[relation.name].mutual)
    if subject in relation.refs[1:] and not mutual:
        return [error(relation.span, f"'{subject.id}' cannot be {relation.name} itself")]
    return []
