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


def test_one_who_is_only_said_not_to_be_there_is_neither_drawn_nor_she():
    _, second, third = read("A duckling hatched.", "Her mother was not in the nest.", "She ran to the barn.")
    assert not any(line.startswith("duck1") for line in lines(second))
    assert 'duckling1 "running to" barn1' in lines(third)


def test_an_animal_that_has_just_come_on_the_page_is_the_one_that_speaks():
    _, page = read("A squirrel hid her nut.", 'An owl looked down. "Hello," she hooted.')
    assert [(said.speaker, said.words) for said in page.speech] == [("owl1", "Hello")]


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


def shown(page):
    return {thing.noun for thing in page.scene.objects}


def places(pages):
    return [", ".join(place.noun for place in page.scene.places) for page in pages]


def test_a_search_shows_the_seeker_and_the_hiding_place_until_the_thing_is_found():
    pages = read("Where is my kitten?", "Is it under the sofa? No, it is not under the sofa.", "Here it is!")
    assert lines(pages[0]) == {"child1: child (action: searching)"}
    assert lines(pages[1]) == {"child1: child", "sofa1: sofa", 'child1 "looking under" sofa1'}
    assert {"child1: child (expression: happy)", 'child1 "looking at" kitten1'} <= lines(pages[2])


def test_a_question_that_is_answered_with_yes_is_no_search():
    assert shown(read("Is the cat on the mat? Yes, the cat is on the mat.")[0]) == {"cat", "mat"}


def test_what_is_not_there_is_not_drawn():
    assert shown(read("Ben has a kite.", "He looks at the bed. The kite is not there.")[1]) == {"boy", "bed"}


def test_they_are_the_characters_of_the_page_before():
    pages = read("Hen and Duck swim.", "Fox catches a fish. Owl watches.", "They run.")
    assert shown(pages[2]) == {"fox", "owl"}


def test_a_speaker_talks_to_whoever_is_called():
    page = read("Mum cooks.", "Ben runs.", '"Come here, Mum," he says.')[2]
    assert 'boy1 "talking to" mum1' in lines(page)


def test_home_is_where_the_story_says_they_live():
    pages = read("Mia lives in a village.", "She goes to the market.", "She buys a hat.", "She runs home.")
    assert places(pages) == ["village", "market", "market", "village"]


def test_a_place_is_left_for_a_page_that_could_not_happen_there():
    assert places(read("Ben swims in the river.", "He goes to bed.")) == ["river", ""]
    assert places(read("Ben is in the bedroom.", "He cooks an egg.")) == ["bedroom", ""]
    assert places(read("Ben is in the garden.", "He sits on a chair.")) == ["garden", "garden"]


def test_a_school_is_seen_from_outside_but_for_lessons():
    pages = read("Mia walks to school.", "She reads a book.", "She kicks a ball.")
    assert places(pages) == ["schoolyard", "classroom", "schoolyard"]
    assert "girl1 wearing backpack1" in lines(pages[0])


def test_who_stayed_behind_is_still_there():
    pages = read("A frog and a boy are at the pond.", "The boy runs to the park.", "The frog is sad.")
    assert places(pages) == ["pond", "park", "pond"]


def test_sleepers_have_their_own_bed_and_the_cow_stays_out():
    pages = read("Ben wakes up.", "He says good night to the cow and goes to bed.")
    assert ["boy1 in bed1" in lines(page) for page in pages] == [True, True]
    assert shown(pages[1]) == {"boy", "bed"}


def test_the_sun_ends_the_rain():
    pages = read("It is raining. Mia is sad.", "The sun comes out.")
    assert (pages[1].scene.value("weather"), shown(pages[1])) == (None, {"girl", "sun"})


def test_cattle_drink_from_a_pail_and_children_from_a_glass():
    watering, drinking = read("Ben gives water to the cow.", "He drinks milk.")
    assert 'boy1 "giving" bucket1 to cow1' in lines(watering) and "bucket" not in shown(drinking)


def test_a_passenger_and_a_load_stay_for_the_journey():
    pages = read("Mia carries her brother on her bicycle.", "They ride fast.")
    assert all({"girl1 riding bicycle1", "boy1 on bicycle1"} <= lines(page) for page in pages)
    assert shown(read("Ben carries a basket of eggs.", "He goes to the market.")[1]) == {"boy", "basket", "egg"}


def test_liking_is_shown_by_doing_and_a_friend_joins_in():
    liking, playing = read("Ben loves his dog.", "He plays football with his sister.")
    assert 'boy1 "petting" dog1' in lines(liking)
    assert {line.subject.id for line in playing.scene.relations if line.quoted} == {"boy1", "girl1"}


def test_names_may_have_any_accents_or_script():
    page = read("Adébáyọ̀ and his dog wave. मीना jumps.")[0]
    assert {thing.name for thing in page.scene.objects} == {"Adébáyọ̀", "मीना", None}


def test_her_father_after_her_mother_is_the_same_childs():
    page = read("Mia is six.", "Her mother cooks.", "Her friends sing.")[2]
    assert shown(page) == {"child"}


def test_a_school_that_is_not_gone_to_is_not_shown():
    page = read("Ben is sick.", "He cannot go to school. He stays in bed.")[1]
    assert (places([page]), shown(page)) == ([""], {"boy", "bed"})


def test_weather_has_its_signs_while_it_lasts():
    assert [shown(page) for page in read("It is sunny.", "There is thunder.", "It is foggy.")] == [
        {"sun"},
        {"lightning"},
        set(),
    ]


def test_the_animals_are_those_of_the_story():
    assert shown(read("Look at the animals.", "The cow moos.", "The hen clucks.")[0]) == {"cow", "hen"}


def test_they_are_not_we():
    assert "red" not in str([line for line in lines(read("We pick tomatoes. They are red.")[0]) if "child1:" in line])


def test_a_page_about_others_changes_nothing_after_it():
    story = ["In the evening, Mia rides a bicycle in the park.", "She rides fast."]
    assert lines(read(story[0], "An owl hoots.", story[1])[2]) == lines(read(*story)[1])


def test_a_walk_is_over_once_the_next_sentence_has_a_ride():
    assert lines(read("A monkey walks. It rides a bicycle.")[0]) == {
        "monkey1: monkey",
        "bicycle1: bicycle",
        "monkey1 riding bicycle1",
    }


def test_whoever_a_shoulder_belongs_to_is_on_the_page():
    _, page = read("Ben has a parrot.", "The parrot sat on Ben's shoulder.")
    assert {'boy1: boy (name: "Ben")', "boy1 has shoulder1"} <= lines(page)
