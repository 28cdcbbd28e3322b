from pathlib import Path

import pytest

from scenec.base.diagnostics import SceneError
from scenec.base.inputs import Input
from scenec.base.sources import text_source
from scenec.driver.books.manuscript import cards_of, story_of


def given(text, name="my-story.md"):
    return Input(text_source(name, text), True, Path(name).stem, Path(name))


@pytest.mark.parametrize(
    ("name", "text", "title", "pages", "credits"),
    [
        (
            "my-story.txt",
            "A cat\nsits.\n \n\nA *dog* runs.\n\n* * *\n",
            "My story",
            ["A cat sits.", "A *dog* runs."],
            [],
        ),
        ("a.txt", "\ufeffA cat. \r\n\r\nA dog.\r\n\r\nText: Ann", "A", ["A cat.", "A dog."], ["Text: Ann"]),
        ("a.txt", "Tom and the Cat\n\nA cat.\n\nA dog.", "Tom and the Cat", ["A cat.", "A dog."], []),
        ("a.txt", "My pets\nby Ann Lee\n\nA cat.\n\nA dog.", "My pets", ["A cat.", "A dog."], []),
        ("a.txt", "Tom sees Ann\n\nA dog.", "A", ["Tom sees Ann", "A dog."], []),
        ("a.md", "# Pets\n\nA **cat** sits.\n\nA [dog](d.html).![x](x.png)", "Pets", ["A cat sits.", "A dog."], []),
        (
            "a.md",
            "# Pets\n\n##\nA cat.\n\nIt sits.\n\n##\nA dog.\n\n##\n* License: [CC-BY]\n* Text: Ann\n",
            "Pets",
            ["A cat. It sits.", "A dog."],
            ["License: [CC-BY]", "Text: Ann"],
        ),
        ("a.md", "## Page 1\nA cat.\n## Noon\nA dog.\n## Credits\nBy me.", "A", ["A cat.", "Noon A dog."], ["By me."]),
        (
            "a.md",
            "---\ntitle: 'Pets'\n---\nA cat.\n\n---\n\n<!-- a\n\nnote -->A dog.",
            "Pets",
            ["A cat.", "A dog."],
            [],
        ),
        ("a.md", "# <i>Tom</i> & <Co>\n\nA cat<br>sits.", "Tom & <Co>", ["A cat sits."], []),
        ("a.md", "# Pets\nby Ann Lee\n\nBy the pond, a cat sits.", "Pets", ["By the pond, a cat sits."], []),
    ],
)
def test_a_story_is_split_into_title_pages_and_credits(name, text, title, pages, credits):
    story = story_of(given(text, name))
    assert (story.title, [page.text for page in story.passages], list(story.credits)) == (title, pages, credits)


def test_the_english_of_a_page_has_no_markdown_and_keeps_its_line():
    page = story_of(given("# Pets\n\n##\n> A **big** _cat_ sits on a [mat](m.html).\n\n##\nA dog.")).passages[0]
    assert (page.span.line, page.span.text.split()) == (4, ["A", "big", "cat", "sits", "on", "a", "mat", "."])


def test_each_line_is_a_card_without_its_list_mark():
    cards = cards_of(given("# In and on\n\n1. A cat.\n- A dog.  \n3 ducks\n", "a.txt")).passages
    assert [(card.span.line, card.text) for card in cards] == [(3, "A cat."), (4, "A dog."), (5, "3 ducks")]


@pytest.mark.parametrize("split", [cards_of, story_of])
def test_there_may_be_200_and_no_more(split):
    assert len(split(given("A cat.\n\n" * 200)).passages) == 200
    with pytest.raises(SceneError, match=r":401:1: error: .* limit of 200"):
        split(given("A cat.\n\n" * 201))
