"""Syntax errors in the user's words."""

from __future__ import annotations

import re

from lark import UnexpectedCharacters, UnexpectedInput, UnexpectedToken

from scenec.base.diagnostics import Diagnostic, did_you_mean, error, fixable
from scenec.syntax.line import KEYWORDS, Line

_TERMINALS = {
    "WORD": "a word",
    "NUMBER": "a number",
    "STRING": "text in quotes",
    "COLON": "':'",
    "COMMA": "','",
    "LPAR": "'('",
    "RPAR": "')'",
    "RSQB": "']'",
    "_BY": "'x'",
    "COMMENT": "the end of the line",
}
_EXAMPLES = {
    "scene": "scene 1",
    "canvas": "canvas 1024 x 768",
    "seed": "seed 7",
    "style": "style photo",
    "blend": "blend relight",
    "licence": "licence permissive",
    "time": "time dusk",
    "weather": "weather fog",
    "season": "season winter",
    "use": 'use "my pack"',
    "background": 'background "starter/meadow-1"',
    "region": "region grass",
    "setting": "setting kitchen",
    "object": "object cat1: cat (color: black, pose: lying)",
    "optional": "optional object cat1: cat",
    "no": "no car",
}


def explain_mistake(line: Line, problem: UnexpectedInput) -> Diagnostic:
    """Return an error that says what was expected, with an example of the statement."""
    text = line.text
    if isinstance(problem, UnexpectedToken):
        expected, ended = problem.accepts or problem.expected, problem.token.type in ("$END", "COMMENT")
        start = problem.token.start_pos or 0
        end = len(text.rstrip()) if problem.token.type == "$END" else start
        start, found = (len(text[:end].rstrip()), "") if ended else (start, str(problem.token))
    else:
        assert isinstance(problem, UnexpectedCharacters)
        expected, start, found = problem.allowed, problem.pos_in_stream or 0, problem.char
    span = line.at(start, start + max(1, len(found)))

    first = re.match(r"\s*(\w*)", text)[1].lower()  # type: ignore[index]
    if found in ('"', "'", "“", "‘"):
        return error(span, "this quote is never closed")
    if found == ":" and (time := re.search(r"time\s*:\s*([0-9]+)$", text[:start], re.IGNORECASE)):
        return error(span, "a time goes in quotes", f'write: time: "{time[1]}{text[start : start + 3]}"')
    if first not in KEYWORDS and found == ":":
        if len(text[:start].split()) == 1:
            remedy = fixable(f"write: object {text.strip()[:60]}", "add keyword", "object")
            return error(line.whole, "a declaration starts with 'object'", remedy)
        if hints := did_you_mean(first, KEYWORDS):
            return error(line.at(text.lower().find(first), start), f"'{first}' does not start a statement", *hints)
    wanted = [words for name, words in _TERMINALS.items() if name in expected] if text[:start].strip() else []
    wanted_text = " or ".join(filter(None, [", ".join(wanted[:-1]), *wanted[-1:]])) or "a statement"
    found_text = f"found '{found}'" if found else "but the line ends"
    hint = "comments start with #" if found == "/" else f"write, for example: {_EXAMPLES.get(first, 'cat1 on chair1')}"
    return error(span, f"expected {wanted_text}, {found_text}", hint)
