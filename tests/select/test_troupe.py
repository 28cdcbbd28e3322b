"""People who act: when they are figures, what they look like, and what the lock keeps."""

import numpy as np
import pytest
from msgspec import structs
from toys import add_toy

import scenec
from scenec import english
from scenec.assets.writer import write_index
from scenec.base.records import replace
from scenec.base.sources import text_source
from scenec.driver.compiler import Compilation, Options
from scenec.ir import Action
from scenec.select.withholding import Withheld
from scenec.syntax.printer import print_statement

FIGURE = "starter/person"
NOSE, WRISTS, HIPS, ANKLES = [0], [9, 10], [11, 12], [15, 16]
KICK = 'object boy1: boy\nobject ball1: ball\nboy1 "kicking" ball1\n'
GIFT = 'object man1: man\nobject girl1: girl\nobject book1: book\nman1 "giving" book1 to girl1\n'


def compiled(text):
    return scenec.compile(text=f"scene 1\n{text}")


def objects(compilation):
    return {entry["id"]: entry for entry in compilation.layout["objects"]}


def looks(compilation):
    states = {actor.role.name: actor.figure.solid for actor in compilation.cast.actors}
    return {name: state.look for name, state in states.items() if hasattr(state, "look")}


def reach(person, joints, thing):
    """From the nearest of these joints to the thing's box, in heights of the person."""
    points, (x, y, width, height) = np.array(person["keypoints"])[joints, :2], thing["box"]
    gaps = np.maximum(np.maximum((x, y) - points, points - (x + width, y + height)), 0)
    return np.linalg.norm(gaps, axis=1).min() / person["box"][3]


def test_a_kick_puts_the_foot_at_the_ball():
    result = compiled(KICK)
    boy, ball = objects(result)["boy1"], objects(result)["ball1"]
    assert (boy["asset"], len(boy["keypoints"]), result.warnings) == (FIGURE, 17, ())
    assert reach(boy, ANKLES, ball) < 0.25 < reach(boy, NOSE, ball)


def test_a_gift_goes_from_the_givers_hand_toward_the_receiver():
    result = compiled(GIFT + "girl1 left of man1\n")
    man, girl, book = (objects(result)[name] for name in ("man1", "girl1", "book1"))
    assert (man["facing"], girl["facing"], result.warnings) == ("left", "right", ())
    assert girl["at"][0] < book["at"][0] < man["at"][0]
    assert reach(man, WRISTS, book) < 0.08


def test_a_new_pose_or_shirt_changes_nothing_else_about_anyone():
    people = "object man1: man\nobject woman1: woman{}\n"
    before = compiled(people.format(""))
    clapping = Compilation(compiled(people.format(" (action: clapping)")).input, lock=before.lock)
    assert looks(clapping) == looks(before)
    assert looks(before).keys() == {"man1", "woman1"}
    shirt = "object shirt1: shirt (color: green)\nman1 wearing shirt1\n"
    dressed = looks(Compilation(compiled(people.format("") + shirt).input, lock=before.lock))
    assert dressed["man1"] != looks(before)["man1"]
    assert replace(dressed["man1"], garments=()) == replace(looks(before)["man1"], garments=())


def test_cards_in_a_lock_stay_until_one_person_needs_a_figure():
    cards = compiled('object man1: man (asset: "starter/man-2")\n').lock
    assert looks(Compilation(compiled("object man1: man\nobject woman1: woman\n").input, lock=cards)) == {}
    assert looks(Compilation(compiled("object man1: man (action: clapping)\n").input, lock=cards)).keys() == {"man1"}


def test_a_users_own_people_give_way_only_to_show_an_action_and_never_silently(toy_pack):
    add_toy(toy_pack, "man-own", "man", "blue")
    write_index(toy_pack)
    standing = scenec.compile(text="scene 1\nobject man1: man\n", packs=[toy_pack])
    assert (objects(standing)["man1"]["asset"], standing.warnings) == ("toys/man-own", ())
    clapping = scenec.compile(text="scene 1\nobject man1: man (action: clapping)\n", packs=[toy_pack])
    assert objects(clapping)["man1"]["asset"] == FIGURE
    assert "'toys'" in clapping.warnings[0].message
    for_a_data_set = Compilation(clapping.input, Options(packs=(toy_pack,), withheld=Withheld()))
    assert objects(for_a_data_set)["man1"]["asset"] == "toys/man-own"


def test_a_pinned_card_stays_and_its_action_is_a_warning():
    result = compiled(KICK.replace(": boy", ': boy (asset: "starter/boy-1")'))
    assert looks(result) == {}
    assert "kicking" in result.warnings[0].message


def test_a_name_fixes_a_look_whatever_is_done_or_worn():
    (first,) = looks(compiled('object a1: girl (name: "Ana", action: clapping)\n')).values()
    dressed = 'seed 4\nobject b1: girl (name: "Ana", pose: crawling)\nobject hat1: hat (red)\nb1 wearing hat1\n'
    result = compiled(dressed)
    (second,) = looks(result).values()
    assert second.garments[0][0] == "hat"
    assert structs.asdict(first) == structs.asdict(second) | {"garments": second.garments[1:]}
    assert [actor.role.name for actor in result.cast.actors] == ["b1"]


def test_a_crowd_varies():
    crowd = looks(compiled("object p1: person (count: 6, action: clapping)\n")).values()
    assert {look.sex for look in crowd} == {0, 1}
    assert len({look.skin for look in crowd}) > 4


def test_an_action_on_a_seat_brings_its_prop():
    result = compiled("object man1: man (action: drinking)\nobject bench1: bench\nman1 on bench1\n")
    drawn = objects(result)
    (glass,) = (entry for entry in drawn.values() if entry.get("implied"))
    assert reach(drawn["man1"], NOSE, glass) < 0.1
    assert (reach(drawn["man1"], HIPS, drawn["bench1"]), result.warnings) == (0, ())


@pytest.mark.parametrize(
    ("line", "word"),
    [
        ('boy1 "admonishing" box1', "admonishing"),
        ('boy1 "pushing" box1', "cannot be shown"),
        ("object cape1: poncho\nboy1 wearing cape1", "poncho"),
    ],
)
def test_what_is_not_shown_is_a_warning(line, word):
    result = compiled(f"{KICK}object box1: box\n{line}\n")
    assert result.cast
    assert [word in each.message for each in result.warnings] == [True]


@pytest.mark.slow
def test_the_lock_keeps_the_look_through_a_rename_and_a_new_action(cli):
    cli.write("a.scene", f"scene 1\n{KICK}object man1: man (action: drinking)\n")
    cli.ok("compile", "a.scene", "--emit", "layout")
    lock = cli.text("a.scene.lock")
    cli.ok("compile", "a.scene", "--emit", "layout", "--locked")
    cli.ok("pack", "vendor", "a.scene")
    cli.write("a.scene", cli.text("a.scene").replace("boy1", "lad1").replace("kicking", "picking up"))
    cli.ok("compile", "a.scene", "--emit", "layout")
    number = lock.partition('"boy1"')[2].partition("look:")[2].split()[0]
    assert f"look:{number} pick" in cli.text("a.scene.lock")
    assert (cli.folder / "scenec-packs/starter/figures/person.npz").is_file()


def test_a_pack_adds_an_action(cli, toy_pack):
    (toy_pack / "actions").mkdir()
    (toy_pack / "actions" / "own.toml").write_text('[boot]\nlike = "kick"\nwords = ["hoofing"]\n')
    text = "scene 1\n" + KICK.replace("kicking", "hoofing").replace(": ball", ": soccer ball")
    result = scenec.compile(text=text, packs=[toy_pack])
    assert (looks(result).keys(), result.warnings) == ({"boy1"}, ())


def test_three_roles_in_the_graph_and_in_english():
    result = compiled(GIFT)
    assert [(r["relation"], r["object"]) for r in result.graph["relations"]] == [
        ("giving", "book1"),
        ("giving to", "girl1"),
    ]
    assert result.graph["actions"][0]["to"] == "girl1"
    again, _ = english.to_scene(text_source("t.txt", english.to_text(result.scene)))
    assert [print_statement(r) for r in again.relations if isinstance(r, Action)] == [GIFT.splitlines()[-1]]


@pytest.mark.parametrize("ending", ["to", "to girl1 with book1"])
def test_a_third_role_is_one_name(ending):
    with pytest.raises(scenec.SceneError, match="expected one name after 'to'"):
        compiled(GIFT.replace("to girl1", ending)).scene  # noqa: B018


@pytest.mark.parametrize(
    ("text", "props"),
    [
        ("A girl is sweeping the floor.", {"broom"}),
        ("A woman is cutting an apple.", {"knife", "table"}),
        ("A man is washing a car.", {"sponge", "bucket"}),
    ],
)
def test_work_brings_its_tools_as_solids(text, props):
    result = scenec.compile(text=text)
    assert props <= {actor.role.noun.word for actor in result.cast.actors if actor.figure.solid}
    assert result.warnings == ()


@pytest.mark.slow
def test_a_lap_is_sat_on_whether_or_not_its_owner_has_a_chair():
    for seat in ("", "object chair1: chair\nman1 on chair1\n"):
        people = "object man1: man (pose: sitting)\nobject girl1: girl (pose: sitting)\n"
        result = compiled(f"{people}object lap1: lap\nman1 has lap1\ngirl1 on lap1\n{seat}")
        man, girl = (np.array(objects(result)[name]["keypoints"]) for name in ("man1", "girl1"))
        assert result.warnings == ()
        assert abs(girl[HIPS, 1].mean() - man[HIPS, 1].mean()) < 0.5 * (man[HIPS, 1].mean() - man[0, 1])
        assert len(objects(result)) == 3


def test_a_lock_from_before_figures_keeps_its_cards_until_a_reroll():
    cards = compiled('object man1: man (asset: "starter/man-2")\nobject box1: box\nman1 near box1\n').lock
    older = replace(cards, view=replace(cards.view, lens=None))
    said = compiled('object man1: man\nobject box1: box\nman1 "pushing" box1\n')
    kept = Compilation(said.input, lock=older)
    assert kept.lock.objects["man1"].asset == cards.objects["man1"].asset
    assert looks(Compilation(said.input, lock=kept.lock)) == {}
    assert looks(Compilation(said.input, Options(reroll=("man1",)), lock=older)).keys() == {"man1"}


def parts(result):
    return {actor.role.name: actor.figure.part.rpartition(" ")[2] for actor in result.cast.actors}


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("A girl and a man ride a bicycle.", {"man1": "cycle:who", "girl1": "cycle-pillion:who"}),
        ("A man buys bread from a baker.", {"baker1": "buy:to", "man1.money": "buy:tool"}),
        ("A woman sells an apple to a boy.", {"boy1": "sell:to", "woman1.money": "sell:tool"}),
        ("A woman hugs a man.", {"woman1": "hug:who"}),
        ("A woman and a man hug each other.", {"woman1": "hug-each-other"}),
        ("A man ties a boy's shoe.", {"boy1": "tie-others-shoe:what"}),
        ("Two men carry a table.", {"man1[1]": "carry-together:who", "man1[2]": "carry-together:to"}),
        ("A woman reads to two boys.", {"boy1[1]": "read-to:to", "boy1[2]": "attend:who"}),
        ("Two women are chatting.", {"woman1[1]": "converse", "woman1[2]": "converse"}),
        ("A baby drinks from a bottle.", {"baby1": "drink+sit"}),
        ("A boy is carrying a girl on his back.", {"boy1": "piggyback:who"}),
        ("A girl is jumping with a skipping rope.", {"girl1": "skip-rope"}),
        ("A man pours water on a plant.", {"plant1": "water:what"}),
        ("A dog shakes hands with a boy.", {"boy1": "take-paw:who"}),
        ("A dog jumps on a boy.", {"dog1": "jump-up-at"}),
        ("A boy steps over a log.", {"boy1": "step-over:who"}),
        ("A girl draws with a crayon.", {"crayon1": "draw-at-table:tool"}),
        ("A girl pulls a sledge with a rope.", {"girl1": "tow:who"}),
    ],
)
@pytest.mark.slow
def test_each_has_the_part_that_the_sentence_gives(text, wanted):
    result = scenec.compile(text=text, style="clipart")
    assert {name: parts(result)[name][: len(part)] for name, part in wanted.items()} == wanted
    assert result.cast.warnings == ()


@pytest.mark.slow
def test_a_rope_that_is_named_is_the_one_that_is_pulled():
    result = scenec.compile(text="A girl pulls a sledge with a rope.", style="clipart")
    ropes = [actor for actor in result.cast.actors if "rope" in actor.role.name]
    assert [(rope.role.name, rope.blocking.offset) for rope in ropes] == [("rope1", (0, 0, 0))]
    assert Compilation(result.input, result.options, lock=result.lock).layout == result.layout


@pytest.mark.parametrize("verb", ["crawling away from", "dancing on top of", "swimming from"])
def test_a_pose_does_not_pass_for_a_verb_that_says_more(verb):
    result = compiled(f'object a: boy (action: {verb.split()[0]})\nobject b: rock\na "{verb}" b\n')
    assert any(f"no action shows a {verb}" in note.message for note in result.cast.warnings)


def test_a_noun_that_names_a_sex_has_it():
    found = looks(compiled("object a: postman (count: 3)\nobject b: policewoman (count: 3)\n"))
    assert [look.sex for _, look in sorted(found.items())] == [1, 1, 1, 0, 0, 0]


def test_a_dress_is_kept_on_someones_shoulders_and_gathered_behind_their_face():
    scene = "object a: girl\nobject b: man\nobject c: dress\na wearing c\n"
    carried, standing = (compiled(scene + line) for line in ('b "carrying on shoulders" a\n', "a near b\n"))
    up, down = (next(a.figure.solid for a in each.cast.actors if a.role.name == "a") for each in (carried, standing))
    assert carried.cast.warnings == ()
    assert up.asset.record.parts == down.asset.record.parts
    assert "dress" in dict(up.look.garments)
    assert (up.posture.is_astride, down.posture.is_astride) == (True, False)


def test_a_cat_on_a_sleeper_is_at_the_belly():
    result = scenec.compile(text="A man is sleeping on the sofa with a cat on his stomach.", style="clipart")
    man, cat = objects(result)["man1"], objects(result)["cat1"]
    nose, hip = (man["keypoints"][point[0]][0] for point in (NOSE, HIPS))
    assert min(nose, hip) < cat["box"][0] + cat["box"][2] / 2 < max(nose, hip)


def test_two_who_climb_one_tree_are_not_in_one_spot():
    result = compiled('object a: boy (count: 2)\nobject b: tree\na "climbing" b\n')
    first, second = (actor.blocking.offset for actor in result.cast.actors if actor.role.thing.id == "a")
    assert (np.linalg.norm(np.subtract(first, second)) > 0.4, result.cast.warnings) == (True, ())


def test_apples_are_picked_from_a_tree_that_bears_them():
    result = scenec.compile(text="A boy picks an apple from a tree.", style="clipart")
    assert [actor.figure.asset.record.noun for actor in result.cast.actors if actor.role.name == "tree1"] == [
        "apple tree"
    ]


@pytest.mark.parametrize(("who", "is_smaller"), [("girl", True), ("man", False)])
def test_a_child_has_a_childs_guitar(who, is_smaller):
    result = compiled(f'object a: {who}\nobject b: guitar\na "playing" b\n')
    (guitar,) = (actor.figure for actor in result.cast.actors if actor.role.name == "b")
    assert (guitar.scale < 0.9) == is_smaller


def test_the_legs_of_the_second_on_a_sled_go_round_the_first(monkeypatch):
    def gap_between_the_knees():
        result = scenec.compile(text="A boy and a girl sit on a sled.")
        points = [actor.figure.solid.keypoints for actor in result.cast.actors if actor.role.is_alive]
        return max(abs(each[13, 0] - each[14, 0]) for each in points)

    round_him = gap_between_the_knees()
    monkeypatch.setattr("scenec.select.troupe.company.making_room", lambda *_: None)
    assert round_him > gap_between_the_knees() + 0.04


def test_a_baby_is_hugged_in_the_arms():
    assert all("cradle" in actor.figure.part for actor in scenec.compile(text="A girl hugs a baby.").cast.actors)


def test_who_pins_something_undrawable_on_another_does_not_sit_on_them():
    assert "woman1 on boy1" not in scenec.compile(text="A woman pins a badge on a boy.").scene_text
