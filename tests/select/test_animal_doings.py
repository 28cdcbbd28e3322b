"""Ordinary sentences about animals: their young, their haunts, and the doings of those with no rig."""

import pytest

import scenec


def cast_of(text, style="clipart"):
    cast = scenec.compile(text=text, style=style).cast
    assert [note.message for note in cast.warnings] == []
    return {actor.role.name: actor for actor in cast.actors}


def row_of(actor):
    return actor.figure.part.split()[1]


def coat_of(actor):
    return actor.figure.part.split(":")[1]


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


@pytest.mark.parametrize(
    ("text", "name", "row"),
    [
        ("A fox sneaks up on a hen.", "fox1", "stalk"),
        ("A calf drinks milk from its mother.", "cow1", "nurse"),
        ("A dog with a ball.", "dog1", "hold"),
        ("An owl is asleep.", "owl1", "roost"),
        slow("A cat feeds her kittens.", "cat1", "nurse-lying"),
        slow("A butterfly sits on a dog's nose.", "dog1", "balance-on-nose"),
        slow("A dog licks a girl's face.", "dog1", "lick"),
        slow("A cat rubs against a man's legs.", "cat1", "rub"),
        slow("A woman with a dog is jogging.", "dog1", "run-beside"),
        slow("An elephant sprays water on a zookeeper.", "elephant1", "spout-at"),
        slow("A tiger hides in the grass.", "tiger1", "lurk-in-grass"),
        slow("A cat jumps into a box.", "cat1", "jump-into"),
        slow("A hen sits on her eggs.", "hen1", "brood-eggs"),
        slow("A dog chases its tail.", "dog1", "chase-tail"),
        slow("A monkey hangs from a tree.", "monkey1", "hang-by-hands"),
        slow("An owl catches a mouse.", "owl1", "swoop"),
        slow("A dog has its paw on a ball.", "dog1", "touch"),
        slow("A cow feeds on hay.", "cow1", "browse"),
        slow("A bird pulls a worm out of the ground.", "bird1", "carry"),
        slow("A hen sits on three eggs in a nest.", "hen1", "brood-eggs"),
        slow("A bear stands on its hind legs.", "bear1", "rear"),
        slow("A man rides a horse over a fence.", "horse1", "jump-over"),
        slow("A hedgehog is under a mushroom.", "hedgehog1", "shelter"),
        slow("A dog shakes off water.", "dog1", "shake"),
        slow("A pig has its nose in a bucket.", "pig1", "eat-from"),
        slow("A bear is dancing.", "bear1", "dance"),
        slow("A monkey is swinging.", "monkey1", "hang-by-hands"),
        slow("A monkey is scratching its head.", "monkey1", "hand-on-head"),
        slow("A dog drops a stick.", "dog1", "drop"),
        slow("A bird is feeding a worm to its baby.", "bird1", "offer"),
        slow("A panda is eating bamboo.", "panda1", "eat-sitting"),
    ],
)
def test_a_doing_gets_its_row(text, name, row):
    assert row_of(cast_of(text)[name]) == row


@pytest.mark.parametrize(
    ("text", "name", "haunt"),
    [
        ("A parrot is in a cage.", "parrot1", "birdcage"),
        ("A rabbit peeks out of its hole.", "rabbit1", "burrow"),
        slow("A hamster runs in its wheel.", "hamster1", "hamster wheel"),
        slow("A bird sits on a wire.", "bird1", "telephone wire"),
        slow("A chick hatches from an egg.", "chick1", "eggshell"),
        slow("An owl looks out of a hole in a tree.", "owl1", "hollow tree"),
        slow("A parrot sits on a perch.", "parrot1", "bird perch"),
        slow("A butterfly drinks nectar.", "butterfly1", "daffodil"),
        slow("A lion sleeps on a rock.", "lion1", "boulder"),
        slow("A dog looks out of the car window.", "dog1", "car"),
    ],
)
def test_an_animal_is_in_or_on_its_own_kind_of_haunt(text, name, haunt):
    cast = cast_of(text)
    assert cast[cast[name].role.support.parent].figure.asset.record.noun == haunt


@pytest.mark.slow
def test_ducklings_that_walk_are_on_land():
    assert {each.role.medium for each in cast_of("Two ducklings are walking.").values()} == {"land"}


@pytest.mark.slow
def test_a_cow_that_looks_over_a_wall_is_behind_it():
    cow = cast_of("A cow is looking over a wall.")["cow1"].role
    assert cow.is_behind
    assert not cow.lifted


def test_a_cub_is_of_its_parents_kind():
    cast = cast_of("A polar bear and her cub.")
    assert coat_of(cast["cub1"]) == coat_of(cast["polar_bear1"]) == "white"
    assert cast["cub1"].figure.height < 0.7 * cast["polar_bear1"].figure.height


@pytest.mark.slow
def test_a_puppy_takes_after_its_mother():
    cast = cast_of("A puppy sleeps beside its mother.")
    assert coat_of(cast["puppy1"]) == coat_of(cast["dog1"])


@pytest.mark.slow
def test_a_cat_on_a_wall_leaves_the_duck_that_it_watches_on_the_ground():
    assert cast_of("A cat on a wall watches a duck.")["duck1"].role.support is None


@pytest.mark.slow
def test_a_herd_under_a_tree_leaves_it_its_size():
    assert not scenec.compile(text="Four cows stand under a tree.").warnings


def test_a_jacket_covers_the_trunk_and_leaves_the_head_bare():
    state = cast_of("A rabbit is wearing a blue jacket.")["rabbit1"].figure.solid
    *others, jacket = state.asset.record.parts
    cloth = state.mesh.points[state.mesh.triangles[state.mesh.parts == len(others)]]
    assert jacket.color[2] > 2 * jacket.color[0]
    assert cloth[..., 1].max() > state.marks["back"][1]
    assert cloth[..., 2].max() < state.marks["nose"][2]


@pytest.mark.slow
@pytest.mark.parametrize("text", ["An octopus is behind a rock.", "Three fish are swimming.", "A shark is in the sea."])
def test_what_lives_under_the_sea_is_seen_there(text):
    assert "seabed" in scenec.compile(text=text).cast.backdrop_options[0].backdrop.asset.name


@pytest.mark.slow
def test_a_fox_that_cannot_be_under_a_shed_is_a_warning():
    (note,) = scenec.compile(text="A fox is under the shed.", style="clipart").cast.warnings
    assert "has room under it" in note.message


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_a_dog_behind_a_tree_shows_its_head(seed):
    placed = {each.name: each for each in scenec.compile(text="A dog is behind a tree.", seed=seed).placement.placed}
    dog, tree = placed["dog1"], placed["tree1"]
    assert abs(dog.on_stage(dog.actor.figure.solid.marks["head"])[0] - tree.pose.x) > 0.15


@pytest.mark.slow
def test_a_fat_cat_is_broader_than_a_plain_one_and_a_thin_one_narrower():
    cats = [cast_of(f"A {build} cat.")["cat1"].figure.solid for build in ("thin", "ginger", "fat")]
    thin, plain, fat = (cat.mesh.points[abs(cat.mesh.points[:, 2]) < 0.03, 0].max() for cat in cats)
    assert 1.2 * thin < plain < fat / 1.5


def test_a_lion_cub_is_a_young_lion():
    state = cast_of("A lion cub.")["lion_cub1"].figure.solid
    assert (state.rigged.record.noun, state.looks.is_young) == ("lion", True)


@pytest.mark.slow
def test_a_swimming_bear_has_its_mouth_out_of_the_water():
    state = cast_of("A bear swims in a lake.")["bear1"].figure.solid
    assert state.marks["belly"][1] < state.asset.record.waterline < state.marks["mouth"][1]


@pytest.mark.slow
def test_a_zebra_does_not_stand_on_the_one_that_its_head_rests_on():
    cast = scenec.compile(text="A zebra rests its head on another zebra.", style="clipart").cast
    assert {actor.role.stance for actor in cast.actors} == {"land", "at"}
    assert ["resting" in note.message for note in cast.warnings] == [True]


@pytest.mark.slow
def test_no_bear_of_a_group_is_a_panda():
    assert {coat_of(bear) for bear in cast_of("Five bears.").values()} == {"brown", "black"}


@pytest.mark.slow
def test_a_climbing_bear_is_on_the_trunk_under_the_crown():
    cast = cast_of("A bear climbs a tree.")
    bear, (beneath,) = cast["bear1"].figure, cast["tree1"].figure.spaces_for("under")
    assert bear.solid.mesh.points[:, 1].max() * bear.scale <= beneath.high[1] + 0.01


@pytest.mark.parametrize("style", ["clipart", slow("photo")])
def test_a_seal_has_the_ball_over_its_head(style):
    cast = cast_of("A seal balances a ball on its nose.", style)
    assert cast["ball1"].blocking.offset[1] > 0.9 * cast["seal1"].figure.height


@pytest.mark.parametrize(("text", "doing"), [("A kangaroo eats a cake.", "eating"), ("A penguin slides.", "sliding")])
def test_what_a_card_cannot_show_by_its_tilt_and_place_is_a_warning(text, doing):
    (note,) = scenec.compile(text=text, style="clipart").cast.warnings
    assert doing in note.message


def test_a_hopping_kangaroo_is_off_the_ground():
    kangaroo = cast_of("A kangaroo hops.")["kangaroo1"]
    assert kangaroo.blocking.offset[1] > 0.2 * kangaroo.figure.height


@pytest.mark.slow
def test_a_fish_that_jumps_is_clear_of_the_water():
    fish = cast_of("A fish jumps out of the water.", "photo")["fish1"].figure.solid
    assert fish.mesh.points[:, 1].min() > fish.asset.record.waterline


@pytest.mark.slow
def test_bees_round_a_hive_are_in_the_air_and_in_view():
    boxes = {each["id"]: each for each in scenec.compile(text="Bees fly around a hive.").layout["objects"]}
    _, top, _, height = boxes.pop("hive1")["box"]
    assert all(bee["visible"] > 0.7 and bee["box"][1] < top + 0.7 * height for bee in boxes.values())
