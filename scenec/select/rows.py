"""Joining into one row the objects that `followed by` lines up."""

from __future__ import annotations

from collections.abc import Sequence

from scenec.base.records import replace
from scenec.knowledge import amounts
from scenec.select.cast import Link, Role, Row


def in_rows(roles: Sequence[Role], links: Sequence[Link]) -> tuple[list[Role], list[Link]]:
    """The roles, with each row's in its order, and the links that no row makes true."""
    members: dict[str, list[Role]] = {}
    for role in roles:
        members.setdefault(role.thing.id, []).append(role)
    joined = [link for link in links if _joins(link, members)]
    following = {link.statement.subject.id: link.statement.object.id for link in joined}
    before = {second: first for first, second in following.items()}
    following = {first: second for second, first in before.items()}  # each has one neighbour on either side
    rows: dict[str, list[Role]] = {}
    for first in [name for name in following if name not in before]:
        chain = [first]
        while chain[-1] in following:
            chain.append(following[chain[-1]])
        rows |= {name: [] for name in chain} | {first: _row([role for name in chain for role in members[name]])}
    ordered = [role for name, own in members.items() for role in rows.get(name, own)]
    is_done = [link for link in joined if following.get(link.statement.subject.id) == link.statement.object.id]
    left = [link for link in links if link not in is_done or link.statement.subject.id not in rows]
    return (ordered if rows else list(roles)), left


def _joins(link: Link, members: dict[str, list[Role]]) -> bool:
    """Whether the two are whole objects on one footing, and free to be set out together."""
    line = link.statement
    if not link.kind.joins_row or line.negated or line.soft or any(ref.members for ref in line.refs):
        return False
    roles = [role for ref in line.refs for role in members.get(ref.id, ())]
    is_free = not any(role.thing.at or role.thing.arrange not in (None, *amounts.IN_ORDER) for role in roles)
    return is_free and len({(role.support, role.medium, role.by_furniture is None) for role in roles}) == 1


def _row(roles: list[Role]) -> list[Role]:
    way = next((role.thing.arrange for role in roles if role.thing.arrange), amounts.ROW)
    row = Row(roles[0].thing.id, len(roles))
    return [replace(role, thing=replace(role.thing, arrange=way), shared_row=row) for role in roles]
