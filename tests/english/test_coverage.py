"""Nothing is lost in silence, and no text brings the stage down."""

import contextlib
import random
import sys

import pytest
from toys import add_toy, build_toy_pack

from scenec import SceneError, english
from scenec.assets.writer import write_index
from scenec.base.sources import text_source
from scenec.english.parse import chunker


def parse(text):
    return english.to_scene(text_source("t.txt", text))


def test_a_misspelling_gets_a_suggestion_at_its_position():
    (warning,) = parse("A cow.\nA giraff is near it.")[1]
    assert (warning.span.line, warning.span.column, warning.hints) == (2, 3, ("did you mean 'giraffe'?",))


def test_a_typing_mistake_is_read_as_what_was_meant_with_a_warning(cli):
    cli.write("a.txt", "Two seaguls are runing past a talbe.")
    warnings = cli.ok("compile", "a.txt", "--emit", "scene").err
    assert "'talbe' is not a word I know, so it was read as 'table'" in warnings
    assert "seagull (count: 2, pose: running)" in cli.text("a.scene")


def test_names_and_the_users_own_words_are_not_respelt():
    scene, _ = english.to_scene(text_source("t.txt", "A dog named Talbe sits by a bottel."), is_own="bottel".__eq__)
    assert [(thing.noun, thing.name) for thing in scene.objects] == [("dog", "Talbe"), ("bottel", None)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Le chat est sur la table.", "does not look like English"),
        ("Ein Hund sitzt auf dem Sofa.", "does not look like English"),
        ("猫が椅子の上にいます", "does not look like English"),
        ("Freedom is a wonderful idea.", "nothing that can be drawn"),
        ("...", "nothing that can be drawn"),
        ("Oh no! Is there a dragon?", "nothing that can be drawn"),
    ],
)
def test_hopeless_text_says_why(text, message):
    with pytest.raises(SceneError, match=message):
        parse(text)


def test_the_tagger_can_choose_only_what_the_grammar_allows():
    def allows(tags):
        stack = chunker.first_stack()
        for tag in tags.split():
            stack = stack and chunker.after(stack, tag)
        return bool(stack) and chunker.can_end(stack)

    assert allows("DET MOD JOIN MOD NMOD NOUN NAMED NAME VS PREP NAME POSS NOUNS")
    assert not any(map(allows, ["DET", "DET NAME", "NOUN NAMED NOUN", "JOIN MOD NOUN", "TO VING"]))


@pytest.mark.slow
def test_word_salad_gives_a_scene_or_a_clear_error():
    words = "a the two no each other cat dogs red on of and , . it them is not left one with who 's sitting holds 3 sky"
    words += ' " ? ! said wants Joy named bigger than more first in row I my if'
    rng, parsed = random.Random(1), 0
    for _ in range(600):
        with contextlib.suppress(SceneError):
            scene, _ = parse(" ".join(rng.choices(words.split(), k=rng.randint(1, 14))))
            assert all(ref.id in scene.by_id for relation in scene.relations for ref in relation.refs)
            parsed += 1
    assert parsed > 200


def calls_made(text):
    calls = 0

    def count(frame, event, argument):
        nonlocal calls
        calls += 1

    parse(text)  # fills the caches
    sys.setprofile(count)
    try:
        parse(text)
    finally:
        sys.setprofile(None)
    return calls


@pytest.mark.parametrize(
    "piece",
    [
        "a cat, a red ball, ",
        "a dog near the tree which is behind a cow and ",
        "A man sees it. He is tall. ",
        "the cat that the dog puts on a box and by a tree and ",
        "on a box and ",
        '"Where is it?" asked Joy sadly. She wants a pony, ',
        "Mia and her brother take a nap and the biggest bear runs to the park and ",
    ],
)
@pytest.mark.slow
def test_work_is_linear_in_the_length_of_the_text(piece):
    assert calls_made(piece * 80 + "a hen") < 2.3 * calls_made(piece * 40 + "a hen")


def test_a_noun_of_the_users_pack_is_not_respelt(cli, tmp_path):
    build_toy_pack(tmp_path / "toys")
    add_toy(tmp_path / "toys", "bottel-1", "bottel", "red")
    write_index(tmp_path / "toys")
    cli.write("a.txt", "A bottel.")
    cli.ok("compile", "a.txt", "--pack", str(tmp_path / "toys"), "--emit", "scene")
    assert "bottel1: bottel" in cli.text("a.scene")
