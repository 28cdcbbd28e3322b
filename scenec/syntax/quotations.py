"""Reading a line that ends in quoted text: `based on`, a bubble, a caption or a label."""

from __future__ import annotations

from typing import cast, get_args

from lark import Token

from scenec.base.diagnostics import SceneError, Span, did_you_mean, error
from scenec.ir import Choice, Lettering, LetteringKind, Option
from scenec.syntax.line import Branch, Line, unquoted, words
from scenec.syntax.relations import read_ref

EXAMPLES = {
    "based": 'based on "other.scene"',
    "bubble": 'bubble girl1 "Hello!"',
    "caption": 'caption "At the farm"',
    "label": 'label cow1 "cow"',
}


def read_quotation(line: Line, span: Span, terms: Branch, string: Token) -> Option | Lettering:
    """Return the statement whose words are `terms`, and whose text is `string`."""
    if words(terms) == "based on":
        return Option("based on", unquoted(string), span=span)
    first, *name = terms.children
    kind, text = words(first), " ".join(unquoted(string).split())
    if kind not in get_args(LetteringKind):
        example = EXAMPLES.get(kind, 'dog1 "watching" cat1')
        hints = *did_you_mean(kind, EXAMPLES.keys() - {kind}), f"write, for example: {example}"
        raise SceneError(error(line.span(string), "expected a name after the verb, but the line ends", *hints))
    owner = read_ref(line, name) if name else None
    if (owner is None) != (kind == "caption") or (owner and isinstance(owner.id, Choice)):
        message = "a caption belongs to no object" if kind == "caption" else f"a {kind} needs the name of one object"
        raise SceneError(error(span, message, f"write, for example: {EXAMPLES[kind]}"))
    if not text:
        raise SceneError(error(line.span(string), f"this {kind} is empty"))
    return Lettering(cast(LetteringKind, kind), text, owner, span=span)
