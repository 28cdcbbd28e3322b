"""A source as a title, pages and credits."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby, islice
from typing import NamedTuple

from msgspec import Struct

from scenec.base import limits
from scenec.base.diagnostics import SceneError, Source, Span, error
from scenec.base.inputs import Input

_HEADING = re.compile(r"^ {0,3}#{1,6}(\s|$)", re.MULTILINE)
_FRONT_MATTER = re.compile(r"\A---[ \t]*\n((?:[\w-]+:.*\n)(?:.+\n)*?)---[ \t]*(\n|\Z)")
_UNSAID = re.compile(r"<!--.*?-->|!\[[^\]\n]*\]\([^)\n]*\)", re.DOTALL)  # comments and pictures
_MARKS = re.compile(
    r"\]\([^)\n]*\)|</?[a-z][^<>\n]*>|^[ \t]*(?:#+|>+|[-+]|[0-9]+[.)])(?=\s|$)|^[ \t]*[-=]{3,}|[*`\[\\]|\b_+|_+\b",
    re.MULTILINE,
)
_FORMATTING = re.compile(r"</?(a|b|br|center|div|em|i|img|p|small|span|strong|sub|sup|u)(\s[^>]*)?/?>", re.IGNORECASE)
_LIST_MARK = re.compile(r"\s*(?:[-*+•]|[0-9]{1,3}[.)])\s+|\s*")
_PAGE_NUMBER = re.compile(r"(page|chapter|spread)?\s*[0-9]*[.:]?", re.IGNORECASE)
_ROLES = r"licen[cs]e|text|story|authors?|illustrat\w+|pictures|translat\w+|adapt\w+|language|publish\w+|source|level"
_CREDIT = re.compile(rf"({_ROLES})\s*:|((written|{_ROLES}) )?by (?-i:[A-Z])[^,]*$|copyright\b|©", re.IGNORECASE)
# A word that a title would have with a capital.
_NOT_OF_A_TITLE = re.compile(r"(?!(a|an|and|the|of|in|on|at|to|for|with|from|or|by)$)[a-z]")
_LONGEST_TITLE = 12  # words
_CREDITS_HEADING = re.compile(r"(credits?|licen[cs]e|copyright|acknowledge?ments?|about the \w+):?", re.IGNORECASE)


class Passage(NamedTuple):
    """The words of one page."""

    span: Span
    paragraphs: tuple[str, ...]  # as they are printed

    @property
    def text(self) -> str:
        return " ".join(self.paragraphs)


class Manuscript(Struct, frozen=True):
    source: Source  # with spaces in place of all that is not English
    title: str
    passages: tuple[Passage, ...]
    byline: str = ""
    credits: tuple[str, ...] = ()


class _Block(NamedTuple):
    start: int
    end: int
    text: str  # with its line ends
    level: int = 0  # of a heading; a rule is one with no text


_RULE = 7
_Section = tuple[_Block | None, list[_Block]]  # its heading and its paragraphs


def cards_of(given: Input) -> Manuscript:
    """Return a page for each line. Lines that start with `#` are comments."""
    source, passages = given.source, []
    for line in islice(re.finditer(r"^(?![^\S\n]*#)[^\w\n]*\w.*", source.text, re.MULTILINE), limits.PAGES + 1):
        start = line.start() + len(_LIST_MARK.match(line[0])[0])  # type: ignore[index]
        span = source.span(start, line.end())
        passages.append(Passage(span, (" ".join(span.text.split()),)))
    return _checked(Manuscript(source, _title_of(given), tuple(passages)), "cards")


def story_of(given: Input) -> Manuscript:
    """Return a page for each section of Markdown, or where there are no sections for each paragraph."""
    if len(given.source.text) > limits.LONG_SOURCE:  # its start may be enough to refuse it
        _refuse_too_many(_story(given, given.source.text[: limits.LONG_SOURCE]), "pages")
    return _checked(_story(given, given.source.text), "pages")


def _story(given: Input, text: str) -> Manuscript:
    suffix = given.path.suffix.lower() if given.path else ""
    front = _FRONT_MATTER.match(text)
    fields = dict(re.findall(r"^(\w+):[ \t]*[\"']?(.*?)[\"']?[ \t]*$", front[1], re.MULTILINE)) if front else {}
    is_markdown = bool(front) or suffix in (".md", ".markdown") or bool(_HEADING.search(text))
    text = _blanked(_UNSAID, _blanked(_FRONT_MATTER, text)) if is_markdown else text
    blocks = list(_markdown_blocks(text) if is_markdown else _with_title(list(_paragraphs(text))))
    source = Source(given.source.name, _blanked(_MARKS, text) if is_markdown else text)

    levels = [block.level for block in blocks if block.level]
    has_title = bool(blocks) and blocks[0].level == 1 and (levels.count(1) == 1 or not _has_body(blocks))
    title = _one_line(blocks.pop(0).text) if has_title else ""
    byline = _one_line(blocks.pop(0).text) if blocks[1:] and _is_credit(blocks[0]) else fields.get("author", "")
    sections, credits = _without_credits(_sections(blocks))
    passages = tuple(filter(None, (_passage(source, *section) for section in sections)))
    title = title or fields.get("title") or _title_of(given)
    return Manuscript(source, title, passages, byline or _author_in(credits), credits)


def _refuse_too_many(manuscript: Manuscript, things: str) -> None:
    if len(manuscript.passages) > limits.PAGES:
        message = f"this source has more {things} than the limit of {limits.PAGES}"
        raise SceneError(error(manuscript.passages[limits.PAGES].span, message, "split it into several files"))


def _checked(manuscript: Manuscript, things: str) -> Manuscript:
    _refuse_too_many(manuscript, things)
    if not manuscript.passages:
        raise SceneError(error(manuscript.source.span(), f"this source has no {things}"))
    return manuscript


def _title_of(given: Input) -> str:
    words = " ".join(re.split(r"[-_\s]+", given.name)).strip()
    return words[:1].upper() + words[1:]


def _blanked(pattern: re.Pattern[str], text: str) -> str:
    """Return the text with spaces for each match, so that all else keeps its line and column."""
    return pattern.sub(lambda found: re.sub(r"[^\n]", " ", found[0]), text)


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _paragraphs(text: str) -> Iterator[_Block]:
    for found in re.finditer(r"\S.*(?:\n[^\S\n]*\S.*)*", text):
        if re.search(r"\w", found[0]):  # not a row of stars
            yield _Block(found.start(), found.end(), found[0])


def _with_title(blocks: list[_Block]) -> list[_Block]:
    """Return the paragraphs of plain text, with a heading for an opening line in Title Case or over a byline."""
    if len(blocks) < 2:
        return blocks
    first, (line, _, below) = blocks[0], blocks[0].text.partition("\n")
    rest = [_Block(first.end - len(below), first.end, below)] * bool(below) + blocks[1:]
    words = line.split()
    is_in_title_case = sum(word[0].isupper() for word in words) > 1 and not any(map(_NOT_OF_A_TITLE.match, words))
    is_title = _is_credit(rest[0]) or (is_in_title_case and not below and line.rstrip()[-1].isalnum())
    return (
        [_Block(first.start, first.start + len(line), line, 1), *rest]
        if is_title and len(words) <= _LONGEST_TITLE
        else blocks
    )


def _markdown_blocks(text: str) -> Iterator[_Block]:
    from markdown_it import MarkdownIt

    starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
    level = 0
    # A story has no code, and an indented paragraph is still a paragraph.
    for token in MarkdownIt().disable(["code", "html_block"]).parse(text):
        first, last = token.map or (0, 0)
        level = int(token.tag[1:]) if token.type == "heading_open" else level
        parts = (_printed(child.type, child.content) for child in token.children or ())
        if token.type == "hr":
            yield _Block(starts[first], starts[first], "", _RULE)
        elif token.type == "inline":
            yield _Block(starts[first], starts[last] - 1, "".join(parts), level)
            level = 0


def _printed(kind: str, content: str) -> str:
    """Return the text of one of Markdown's inline tokens. Only the tags that format text are taken for HTML."""
    tag = _FORMATTING.fullmatch(content) if kind == "html_inline" else None
    if "break" in kind or (tag and tag[1].lower() == "br"):
        return "\n"
    return "" if tag else content


def _has_body(blocks: Sequence[_Block]) -> bool:
    return len(blocks) > 1 and not blocks[1].level


def _is_credit(block: _Block) -> bool:
    return not block.level and bool(_CREDIT.match(block.text.strip()))


def _sections(blocks: Sequence[_Block]) -> list[_Section]:
    sections: list[_Section] = []
    for is_heading, same in groupby(blocks, lambda block: bool(block.level)):
        if is_heading:
            sections += [(heading, []) for heading in same]
        elif sections:
            sections[-1][1].extend(same)
        else:
            sections.append((None, list(same)))
    return sections


def _without_credits(sections: list[_Section]) -> tuple[list[_Section], tuple[str, ...]]:
    """Return the sections before the closing credits, and the lines of those. One section alone is split up."""
    credits: list[_Block] = []
    while sections:
        heading, body = sections[-1]
        is_headed = bool(heading and _CREDITS_HEADING.fullmatch(heading.text.strip()))
        is_list = len(sections) > 1 and 2 * sum(map(_is_credit, body)) > len(body) and _is_credit(body[0])
        if is_headed or is_list:
            credits[:0] = sections.pop()[1]
        elif len(body) > 1 and _is_credit(body[-1]):
            credits.insert(0, body.pop())
        else:
            break
    if len(sections) == 1:
        sections = [(None, [block]) for block in sections[0][1]] or sections
    return sections, tuple(_one_line(line) for block in credits for line in block.text.split("\n"))


def _passage(source: Source, heading: _Block | None, body: list[_Block]) -> Passage | None:
    """Return a section's page. Its heading is printed, but is read as English only if nothing follows it."""
    headings = [heading] if heading and not _PAGE_NUMBER.fullmatch(heading.text.strip()) else []
    read = [block for block in body if block.text.strip()] or headings
    if not read:
        return None
    printed = tuple(_one_line(block.text) for block in dict.fromkeys((*headings, *read)))
    return Passage(source.span(read[0].start, read[-1].end), printed)


def _author_in(credits: Sequence[str]) -> str:
    found = (re.match(r"(?:(?:text|story|authors?)\s*:|(?:written )?by )\s*(.+)", line, re.I) for line in credits)
    return next((author[1] for author in found if author), "")
