"""A story is read page by page, with one memory."""

from itertools import accumulate

from scenec.base.sources import text_source
from scenec.english.story import read_story
from scenec.syntax.printer import print_statement


def read(*pages, title=""):
    starts = [0, *accumulate(len(page) + 2 for page in pages)]
    offsets = [(start, start + len(page)) for start, page in zip(starts, pages, strict=False)]
    return read_story(text_source("story.txt", "\n\n".join(pages)), offsets, title=title)


def lines(page):
    return {print_statement(statement).removeprefix("object ") for statement in page.scene.statements}


def test_the_same_individual_has_the_same_id_and_only_its_lasting_looks():
    first, second, third = read("A cat is sleeping.", "A black dog sees another cat.", "The black dog is running.")
    assert lines(first) == {"cat1: cat (pose: sleeping)"}
    assert {"cat2: cat", "dog1: dog (color: black)"} <= lines(second)
    assert lines(third) == {"dog1: dog (color: black, pose: running)"}


def test_a_later_page_tells_who_someone_was_all_along():
    first, _, _ = read("Momo has a bicycle.", "It rains.", "Her bicycle is red.")
    assert lines(first) == {'girl1: girl (name: "Momo")', "bicycle1: bicycle (color: red)", "girl1 has bicycle1"}
    assert lines(read("This is Momo.", "Zodwa milks Momo.")[0]) == {'cow1: cow (name: "Momo")'}


def test_the_title_tells_what_a_name_is():
    assert lines(read("This is Bo.", title="Bo the goat")[0]) == {'goat1: goat (name: "Bo")'}


def test_a_look_lasts_until_the_text_changes_it():
    pages = read("A wet dog.", "The dog sits.", "Now the dog is dry.")
    assert [lines(page) for page in pages] == [
        {"dog1: dog (wet)"},
        {"dog1: dog (pose: sitting, wet)"},
        {"dog1: dog (dry)"},
    ]


def test_clothes_stay_on():
    assert "girl1 wearing hat1" in lines(read("A girl wears a red hat.", "She is waving.")[1])


def test_the_place_carries_on_until_the_story_moves():
    pages = read("A boy is in the kitchen at night.", "He eats an apple.", "He runs to the park.", "He jumps.")
    assert [[place.noun for place in page.scene.places] for page in pages] == [["kitchen"]] * 2 + [["park"]] * 2
    assert {page.scene.value("time") for page in pages} == {"night"}


def test_going_outside_ends_a_room():
    assert "setting kitchen" not in lines(read("A boy is in the kitchen.", "He runs outside.")[1])


def test_a_page_that_names_nothing_shows_the_cast_where_they_are():
    first, second = read("A cat is under a bed.", "Oh no! What now?")
    assert (second.scene, second.diagnostics) == (first.scene, ())


def test_lines_wrap_in_mid_sentence():
    assert "girl1 on bench1" in lines(read("The little\ngirl sits on\nthe bench")[0])


def test_the_narrator_is_one_child_and_she_is_another():
    pages = read("I am singing.", "She is waving.", "I am clapping.")
    assert [[thing.id for thing in page.scene.objects] for page in pages] == [["child1"], ["girl1"], ["child1"]]


def test_speech_has_its_speaker_and_adds_no_object():
    pages = read('"I want a pony," said Mia. Tom laughed. "No ponies!"', 'Mia looked at him and said, "Why not?"')
    said = [[(speech.speaker, speech.words) for speech in page.speech] for page in pages]
    assert said == [[("girl1", "I want a pony"), ("boy1", "No ponies!")], [("girl1", "Why not?")]]
    assert {thing.noun for page in pages for thing in page.scene.objects} == {"girl", "boy"}


def test_who_is_spoken_to_is_on_the_page():
    page = read("Mia has a dog called Rex.", 'She says, "Thank you, Rex!"')[1]
    assert {thing.id for thing in page.scene.objects} == {"girl1", "dog1"}


def test_a_page_that_cannot_be_drawn_does_not_stop_the_rest():
    first, second = read("Once upon a time.", "A hen.")
    assert (first.scene, first.diagnostics[0].severity, lines(second)) == (None, "error", {"hen1: hen"})
