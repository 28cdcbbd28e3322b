"""Animals that act: when they are figures, what they look like, what they touch, and what the lock keeps."""

import numpy as np
import pytest
from PIL import Image
from toys import CREDIT

import scenec
from scenec.assets.records import Cutout
from scenec.assets.writer import add_cutout, write_index
from scenec.base.records import replace
from scenec.driver.compiler import Compilation, Options
from scenec.select.troupe.props import solid_surface
from scenec.stage.solids import turning

CHASE = 'object dog1: dog\nobject cat1: cat\ndog1 "chasing" cat1\n'


def compiled(text, **options):
    return scenec.compile(text=f"scene 1\n{text}", style="clipart", **options)


def actors(compilation):
    return {actor.role.name: actor for actor in compilation.cast.actors}


def tags(compilation):
    """Each figure's coat, and its row."""
    return {name: actor.figure.part.split() for name, actor in actors(compilation).items()}


def messages(compilation):
    return " | ".join(note.message for note in compilation.cast.warnings)


def mark(actor, name):
    """From its origin, on the stage's axes."""
    return actor.figure.solid.marks[name] @ turning(actor.blocking.turns[0]) * actor.figure.scale


@pytest.mark.parametrize(
    ("text", "row"),
    [
        ("dog (pose: sleeping)", "sleep"),
        ("dog (pose: running)", "run"),
        ("cow (pose: lying)", "couch"),
        ("sheep (action: grazing)", "graze"),
        ("gull (pose: flying)", "fly"),
        ("duck\nregion pond\na in pond", "float"),
        ("cat\nobject b: box\na in b", "sit"),
        ("horse\nobject b: girl\nb riding a", "be-ridden"),
        ("dog (pose: sitting)\nobject b: apple\na holding b", "hold+sit"),
    ],
)
@pytest.mark.mostly_slow
def test_an_animal_takes_the_pose_that_the_scene_gives_it(text, row):
    result = compiled(f"object a: {text}\n")
    assert (tags(result)["a"][1], messages(result)) == (row, "")


@pytest.mark.parametrize(("noun", "verb"), [("horse", "eating"), ("puppy", "eating"), ("dog", "carrying")])
def test_the_mouth_is_at_what_is_eaten_or_carried(noun, verb):
    cast = actors(compiled(f'object a: {noun}\nobject b: apple\na "{verb}" b\n'))
    middle = np.add(cast["b"].blocking.offset, (0, cast["b"].figure.height / 2, 0))
    assert np.linalg.norm(mark(cast["a"], "mouth") - middle) < cast["b"].figure.height


@pytest.mark.parametrize(
    ("noun", "verb", "other", "part"),
    [
        ("cat", "scratching", "sofa", "paw"),
        ("dog", "biting", "man", "mouth"),
        ("cat", "biting", "dog", "mouth"),
        ("horse", "kicking", "cow", "heel"),
        ("dog", "pushing", "box", "nose"),
    ],
)
def test_it_touches_what_it_acts_on(noun, verb, other, part):
    result = compiled(f'object a: {noun}\nobject b: {other}\na "{verb}" b\n')
    a, b = (actors(result)[name] for name in "ab")
    skin = solid_surface(b.figure.solid, b.figure.scale)
    step = np.subtract(b.blocking.offset or (0, 0, 0), a.blocking.offset or (0, 0, 0))
    gap = np.linalg.norm(skin.points @ turning(b.blocking.turns[0]) + step - mark(a, part), axis=1).min()
    assert (gap < 0.06 + skin.spacing, messages(result)) == (True, "")


@pytest.mark.parametrize(
    ("verb", "row"),
    [("biting", "be-hurt"), ("licking", "be-licked"), ("pulling", "be-pulled"), ("chasing", "be-chased")],
)
def test_a_person_reacts_to_what_it_does(verb, row):
    result = compiled(f'object a: dog\nobject b: man\na "{verb}" b\n')
    assert (tags(result)["b"][1].startswith(row), messages(result)) == (True, "")


@pytest.mark.parametrize("text", ["A deer drinks from the river.", "A horse is drinking at the pond."])
def test_the_muzzle_of_one_that_drinks_at_water_is_in_it(text):
    result = scenec.compile(text=text, style="clipart")
    (animal,) = result.cast.actors
    state = animal.figure.solid
    assert (animal.role.medium, messages(result)) == ("water", "")
    assert 0 < state.asset.record.waterline - state.marks["nose"][1] < 0.11  # deep enough to cover the hooves


def test_a_herd_stands_round_its_hay():
    cast = actors(compiled('object a: cow (count: 3)\nobject b: hay\na "eating" b\n'))
    for cow in (cast[f"a[{n}]"] for n in (1, 2, 3)):
        from_the_hay = mark(cow, "mouth") + (cow.blocking.offset or np.negative(cast["b"].blocking.offset))
        assert np.linalg.norm(from_the_hay[::2]) < 0.7 * cast["b"].figure.width


def test_a_person_whom_a_horse_carries_rides_it():
    result = scenec.compile(text="A horse is carrying a boy.", style="clipart")
    assert (tags(result)["boy1"][1], messages(result)) == ("ride-animal:who", "")


def test_a_long_thing_on_the_ground_is_sniffed_there():
    dog = actors(compiled('object a: dog\nobject b: stick\na "sniffing" b\n'))["a"]
    assert mark(dog, "mouth")[1] < 0.15


def test_the_chased_runs_ahead_the_same_way():
    result = compiled(CHASE)
    dog, cat = actors(result)["dog1"], actors(result)["cat1"]
    assert tags(result)["cat1"][1] == "run"
    assert dog.blocking.turns == cat.blocking.turns
    assert cat.blocking.offset[0] > mark(dog, "nose")[0] > 0


def test_a_verb_said_of_one_member_is_done_by_that_one():
    result = compiled('object a: dog (count: 2)\nobject b: apple\na[2] "eating" b\n')
    assert (tags(result)["a[1]"][1], tags(result)["a[2]"][1], messages(result)) == ("stand", "eat", "")


def test_food_from_a_hand_is_fed_by_its_owner():
    result = scenec.compile(text="A horse eats an apple from a girl's hand.", style="clipart")
    assert (tags(result)["girl1"][1].partition(":")[0][:4], messages(result)) == ("feed", "")


def test_coats_show_what_is_said_and_a_group_differs():
    said = "object a: dog (color: black)\nobject b: dog (color: black, color: white)\nobject c: cow (color: purple)\n"
    result = compiled(said + "object d: cat (count: 3)\n")
    coats = {name: tag[0].split(":")[1] for name, tag in tags(result).items()}
    assert (coats["a"], coats["b"], messages(result)) == ("black", "black-white", "")
    red, green, blue = actors(result)["c"].figure.solid.looks.dye
    assert green < min(red, blue)
    assert len({coats[f"d[{n}]"] for n in (1, 2, 3)}) == 3


def test_a_collar_takes_its_colour():
    result = compiled("object a: dog\nobject b: collar (color: blue)\na wearing b\n")
    (collar,) = (part for part in actors(result)["a"].figure.asset.record.parts if part.name == "collar")
    assert (collar.color[2] > collar.color[0], messages(result)) == (True, "")


def test_a_name_fixes_a_coat_whatever_the_seed_or_pose():
    texts = (
        f'seed {n}\nobject a: dog (name: "Rex", pose: {pose})\n'
        for n, pose in enumerate(("sitting", "running", "lying"))
    )
    assert len({tags(compiled(text))["a"][0] for text in texts}) == 1


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ('dog\nobject b: box\na "admonishing" b', "a cannot be shown admonishing b"),
        ('cat\nobject b: bus\na "carrying" b', "a cannot be shown carrying b"),
        ('dog\nobject b: tail\na has b\na "biting" b', "a cannot be shown biting b"),
        ("dog (pose: flying)", "does not show that it is flying"),
        ('dog (asset: "starter/dog-3", pose: sleeping)\nuse "starter"', "is sleeping"),
        ('dog\nobject b: sofa\na "digging" b', "a cannot be shown digging b"),
        ('dog\nobject b: sofa\na "howling" b', "a cannot be shown howling b"),
        ('dog\nregion river\na "jumping over" river', "a cannot be shown jumping over river"),
        ('dog\nobject b: bed\na "looking under" b', "a cannot be shown looking under b"),
        ('monkey\nobject b: log\na "hanging from" b', "a cannot be shown hanging from b"),
        ('kangaroo\nobject b: apple\na "kicking" b', "shows a kicking"),
    ],
)
def test_what_is_not_shown_is_a_warning(text, warning):
    assert warning in messages(compiled(f"object a: {text}\n"))


def test_a_users_photograph_wins_until_it_does_not_show_the_pose(toy_pack):
    photo = Cutout("dog-own", "dog", (300, 300), 0.6, CREDIT, attributes=("sitting",), quality=0.9)
    add_cutout(toy_pack, photo, Image.new("RGBA", (300, 300), "brown"))
    write_index(toy_pack)
    sitting, running = (
        compiled(f"object a: dog (pose: {pose})\n", packs=[toy_pack]) for pose in ("sitting", "running")
    )
    assert (actors(sitting)["a"].figure.asset.name, messages(sitting)) == ("toys/dog-own", "")
    assert tags(running)["a"][1] == "run"
    assert "no picture in 'toys' shows all that is said of a" in messages(running)


def test_the_lock_keeps_the_coat_through_a_new_action_and_can_be_vendored(cli):
    cli.write("a.scene", "scene 1\nstyle clipart\nseed 5\nobject dog1: dog (action: eating)\n")
    cli.ok("compile", "a.scene", "--emit", "layout")
    lock = cli.text("a.scene.lock")
    cli.ok("compile", "a.scene", "--emit", "layout", "--locked")
    cli.ok("pack", "vendor", "a.scene")
    cli.write("a.scene", cli.text("a.scene").replace("dog1", "rex").replace("action: eating", "pose: sleeping"))
    cli.ok("compile", "a.scene", "--emit", "layout")
    assert "dog1.bowl" in lock
    assert f"coat:{lock.partition('coat:')[2].split()[0]} sleep" in cli.text("a.scene.lock")
    assert (cli.folder / "scenec-packs/clipart/solids/dog-figure-1.rig.npz").is_file()


def test_a_released_lock_keeps_its_card_until_a_reroll():
    cards = scenec.compile(text='scene 1\nobject a: dog (pose: running, asset: "starter/dog-5")\n').lock
    older = replace(cards, objects={"a": replace(cards.objects["a"], format=1)})
    said = scenec.compile(text="scene 1\nobject a: dog (pose: running)\n").input
    kept = Compilation(said, lock=older)
    assert (actors(kept)["a"].figure.asset.name, "is running" in messages(kept)) == ("starter/dog-5", True)
    assert tags(Compilation(said, Options(reroll=("a",)), lock=older))["a"][1] == "run"


def test_a_pack_adds_an_action(toy_pack):
    (toy_pack / "actions/animals").mkdir(parents=True)
    (toy_pack / "actions/animals/own.toml").write_text('[harry]\nlike = "chase"\nwords = ["harrying"]\n')
    result = compiled(CHASE.replace("chasing", "harrying"), packs=[toy_pack])
    assert (tags(result)["dog1"][1], messages(result)) == ("harry", "")


@pytest.mark.parametrize("noun", ["monkey", "bear"])
def test_a_rider_has_a_bicycle_of_its_own_size_with_its_paws_at_the_bars(noun):
    result = compiled(f"object a: {noun}\nobject b: bicycle\na riding b\n")
    a, b = (actors(result)[name] for name in "ab")
    bars = np.mean(b.figure.solid.asset.record.grips, axis=0) * b.figure.scale
    paw = (mark(a, "paw") + a.blocking.offset) @ turning(b.blocking.turns[0])
    assert np.linalg.norm((paw - bars)[1:]) < 0.2 * b.figure.height
    assert messages(result) == ""


def test_a_horse_above_a_fence_only_just_clears_it():
    result = compiled("object a: horse (pose: jumping)\nobject b: fence\na above b\n")
    a, b = (actors(result)[name] for name in "ab")
    assert 0 < mark(a, "belly")[1] - b.figure.height < 0.6


def test_a_dog_barks_up_the_tree_that_the_cat_is_in():
    result = compiled('object a: dog\nobject b: cat\nobject c: tree\nb in c\na "barking at" b\n')
    assert (actors(result)["a"].role.support.parent, messages(result)) == ("c", "")
    assert result.placement


def test_all_whom_it_leads_are_in_file_behind_it():
    cast = actors(compiled('object a: goose\nobject b: duckling (count: 3)\na "leading" b\n'))
    behind = [(cast[f"b[{n}]"].blocking.offset @ turning(cast["a"].blocking.turns[0]))[2] for n in (1, 2, 3)]
    assert 0 > behind[0] > behind[1] > behind[2]


@pytest.mark.parametrize(
    ("text", "row"),
    [
        ("lion (action: roaring)\nobject b: monkey\na near b", "bark-at"),
        ('cat\nobject b: fish\na "eating" b', "gnaw"),
        ('rabbit (pose: running)\nobject b: fox\na "running from" b', "flee"),
    ],
)
def test_it_is_brought_to_the_other_with_no_warning(text, row):
    result = compiled(f"object a: {text}\n")
    assert (tags(result)["a"][1], actors(result)["b"].blocking.tableau, messages(result)) == (row, "a", "")


def test_two_tug_at_one_thing_from_opposite_sides():
    result = compiled("object a: dog (count: 2, action: pulling)\nobject b: rope\na near b\n")
    first, second = (actors(result)[f"a[{n}]"].blocking.turns[0] for n in (1, 2))
    assert (abs(first - second), messages(result)) == (pytest.approx(180), "")
