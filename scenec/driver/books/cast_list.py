"""NAME.cast.scene: each character and thing once, with the settings. What is changed there reaches every page."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property

from msgspec import Struct

from scenec.base.records import replace
from scenec.edits.matching import Matching
from scenec.edits.renaming import named_as_before, renamed, stem_of, with_unused_names
from scenec.ir import PINS, Attribute, Object, Relation, Scene, Statement, refs_of
from scenec.knowledge.relations import kind_of

PASSING_LOOKS = ("pose", "action", "expression")  # the keys of those that hold for one page


def lasting_looks(thing: Object) -> tuple[Attribute, ...]:
    return tuple(look for look in thing.attributes if look.key not in PASSING_LOOKS)


def cast_of(pages: Sequence[Scene], is_story: bool) -> Scene:
    """Return each object as a story first describes it, or as all the cards do, with what it then wears."""
    things: dict[str, Object] = {}
    clothes: list[Relation] = []
    for page in pages:
        worn = (r for r in page.relations if kind_of(r).fixes == "worn" and not r.negated)
        clothes += [r for r in worn if is_story and r.subject.id not in things and not r.subject.members]
        for thing in page.objects:
            plain = Object(thing.id, thing.noun, lasting_looks(thing), thing.count, thing.name, span=thing.span)
            first = things.setdefault(thing.id, plain)
            if not is_story:
                common = tuple(look for look in first.attributes if look in thing.attributes)
                things[thing.id] = replace(
                    first, attributes=common, count=first.count if first.count == thing.count else 1
                )
    return Scene((*things.values(), *clothes), span=pages[0].span)


def earlier_names(pages: Iterable[tuple[Scene, Scene]], everyone: Scene) -> dict[str, str]:
    """Return the ids that a story's characters had before, from each page's old record and its English now.

    Two dogs that are described alike can be told apart only by their pages.
    """
    votes: Counter[tuple[str, str]] = Counter()
    for record, said in pages:
        votes.update(Matching(record, said).sure_pairs.items())
    names: dict[str, str] = {}
    for (old, new), _ in votes.most_common():
        if new not in names and old not in names.values() and stem_of(old) == stem_of(new):
            names[new] = old
    return with_unused_names(everyone, names, ())


def with_departed(said: Scene, saved: Scene) -> Scene:
    """Return the cast with those who have left the story but were edited in its file, so that the edits are kept."""
    record = Scene(saved.record)
    edited = {name for line in saved.statements if line not in saved.record for name in _ids_in(line)}
    present = named_as_before(record, said).by_id
    departed = Scene(tuple(thing for thing in record.objects if thing.id in edited - present.keys()))
    departed = renamed(departed, with_unused_names(departed, {}, said.by_id))
    return replace(said, statements=(*said.statements, *departed.statements))


class CastList(Struct, frozen=True, dict=True):
    said: Scene  # by the English
    named: Scene  # the same, statement for statement, under the names that the file uses
    edited: Scene  # the file

    def applied_to(self, page: Scene) -> Scene:
        """Return a page's English under the file's names, with the file's settings and edits."""
        page = renamed(page, self._names)
        gone = {thing.id for thing in self.named.objects if thing.id not in self.edited.by_id}
        dropped = set(self.named.relations) - set(self.edited.relations)
        statements = [
            self._edited(said) if isinstance(said, Object) else said
            for said in page.statements
            if said not in dropped and gone.isdisjoint(_ids_in(said))
        ]
        additions = (replace(said, comments=(), remark="") for said in self._additions(Scene(tuple(statements))))
        return replace(page, statements=tuple(dict.fromkeys((*statements, *additions))))

    @cached_property
    def _names(self) -> dict[str, str]:
        return {said.id: named.id for said, named in zip(self.said.objects, self.named.objects, strict=True)}

    def _edited(self, thing: Object) -> Object:
        """Return it with each edit to the cast, except where this page's own words have since changed that."""
        was, now = self.named.by_id[thing.id], self.edited.by_id[thing.id]
        if not (isinstance(was, Object) and isinstance(now, Object)) or was == now:
            return thing
        pins = {key: getattr(now, key) for key in ("noun", *PINS) if getattr(thing, key) == getattr(was, key)}
        own_keys = {look.key for look in thing.attributes if look not in was.attributes} - {""}
        kept = (look for look in thing.attributes if look in now.attributes or look not in was.attributes)
        added = (look for look in now.attributes if look not in was.attributes and look.key not in own_keys)
        return replace(thing, attributes=(*kept, *added), **pins)

    def _additions(self, page: Scene) -> Iterable[Statement]:
        """Yield the file's settings, its place for a page that has none, and what was added to those on the page."""
        edited = self.edited
        yield from (option for option in edited.options if option.key == "use" or not page.option(option.key))
        yield from () if page.places else edited.places
        nouns = {thing.noun for thing in page.objects}
        yield from (absence for absence in edited.absences if absence.noun not in nouns)
        props = {thing.id: thing for thing in edited.objects if thing.id not in self.named.by_id}
        lines: list[Statement] = [*edited.relations, *edited.letterings]
        for said in lines:
            names = _ids_in(said)
            is_present = all(name in page.by_id or name in props for name in names)
            if said not in self.named.relations and is_present and (not names or names & page.by_id.keys()):
                yield from (said, *(props[name] for name in sorted(names) if name in props))


def _ids_in(said: Statement) -> set[str]:
    return {said.id} if isinstance(said, Object) else {ref.id for ref in refs_of(said)}
