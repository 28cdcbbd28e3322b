import pickle

import pytest

from scenec.base.inputs import text_input
from scenec.base.sources import read_source
from scenec.driver.books import binding
from scenec.driver.compiler import Compilation, Options
from scenec.edits.branches import merge_branches
from scenec.syntax import parse

STORY = "A girl has a dog.\n\nShe sits on a chair.\n\nThe dog is under a table.\n"
QUICK = ("--pages", "--workers", "1")


@pytest.fixture
def book(cli):
    cli.write("s.txt", STORY)
    cli.ok("compile", "s.txt", *QUICK, "--style", "boxes", "--size", "128x96")
    return cli


def files_of(cli, number):
    return [(cli.folder / f"s-{number:02}{end}").read_bytes() for end in (".scene", ".scene.lock", ".png")]


@pytest.mark.slow
def test_one_character_looks_the_same_on_every_page_and_the_room_stays(cli):
    cli.write("s.txt", "A girl has a red bicycle in a park.\n\nShe rides it.\n\nShe waves.\n")
    cli.ok("compile", "s.txt", *QUICK, "--emit", "layout")
    pages = [cli.json(f"s-0{number}.layout.json") for number in (1, 2, 3)]
    cast = {(thing["character"], thing["asset"]) for page in pages for thing in page["objects"]}
    assert sorted(character for character, _ in cast) == ["bicycle1", "girl1"]
    assert len({page["background"] for page in pages}) == 1
    cli.ok("compile", "s-02.scene", "--emit", "layout", "--locked")


@pytest.mark.slow
def test_pages_that_name_no_place_keep_the_cow_outside_and_the_bed_in(cli):
    cli.write("s.txt", "A cup.\n\nA bed.\n\nA cow.\n")
    cli.ok("compile", "s.txt", *QUICK, "--style", "clipart", "--emit", "layout")
    cup, bed, cow = (cli.json(f"s-0{number}.layout.json") for number in (1, 2, 3))
    assert cup["background"] == bed["background"]
    assert bed["background"].startswith("clipart/bedroom")
    assert "sky" in [region["id"] for region in cow["regions"]]


def test_a_second_run_changes_nothing(book):
    assert book.ok("compile", "s.txt", *QUICK, "--locked").out.count("unchanged") == 3
    book.ok("check", "--up-to-date", ".")
    book.ok("fmt", "--check", ".")


@pytest.mark.slow
def test_edits_and_pictures_follow_their_page_when_numbers_shift(book):
    book.edit("s-02.scene", "object chair1: chair", "object chair1: chair (color: green)  # mine")
    book.ok("compile", "s.txt", *QUICK)
    before = [files_of(book, number) for number in (1, 2, 3)]
    book.write("s.txt", "A bird flies.\n\n" + STORY)
    assert book.ok("compile", "s.txt", *QUICK).out.count("unchanged") == 3
    assert [files_of(book, number) for number in (2, 3, 4)] == before
    book.edit("s.txt", "She sits on a chair.", "Then she sits on a small chair.")
    book.ok("compile", "s.txt", *QUICK)
    assert "chair1: chair (color: green, size: small)  # mine" in book.text("s-03.scene")


def test_a_page_that_is_cut_and_put_back_has_its_edits_and_its_painted_picture(book):
    book.append("s-03.scene", "object cup1: cup\n")
    book.write("s-03.png", b"painted over")
    book.write("s.txt", STORY.replace("The dog is under a table.\n", ""))
    assert "s.removed" in book.ok("compile", "s.txt", *QUICK).err
    assert not list(book.folder.glob("s-03*"))
    book.write("s.txt", STORY)
    assert "left as it is" in book("compile", "s.txt", *QUICK).err
    assert "object cup1: cup" in book.text("s-03.scene") and book.text("s-03.png") == "painted over"
    assert not (book.folder / "s.removed").exists()


def test_a_fact_deleted_with_its_record_stays_out_after_a_shift(book):
    lines = book.text("s-03.scene").splitlines()
    book.write("s-03.scene", "\n".join(line for line in lines if "under table1" not in line.lower()))
    book.write("s.txt", "A bird flies.\n\n" + STORY)
    book.ok("compile", "s.txt", *QUICK)
    assert "dog1 under table1" not in book.text("s-04.scene")


def test_an_edit_to_the_cast_reaches_every_page_with_that_character(book):
    book.edit("s.cast.scene", "object dog1: dog", "object dog1: dog (color: black)")
    book.append("s.cast.scene", "object hat1: hat\ngirl1 wearing hat1\n")
    book.ok("compile", "s.txt", *QUICK)
    pages = [book.text(f"s-0{number}.scene") for number in (1, 2, 3)]
    assert all("dog (color: black" in page for page in (pages[0], pages[2]))
    assert ["girl1 wearing hat1" in page for page in pages] == ["object girl1" in page for page in pages]


@pytest.mark.slow
def test_an_edit_to_the_cast_outlasts_the_absence_of_its_character(book):
    book.edit("s.cast.scene", "object table1: table", "object table1: table (color: blue)")
    for story in (STORY.replace("The dog is under a table.", ""), STORY):
        book.write("s.txt", story)
        book.ok("compile", "s.txt", *QUICK)
    assert "table (color: blue)" in book.text("s-03.scene")


def test_an_edit_to_one_of_two_alike_stays_with_that_one(cli):
    story = "A dog is on a bed.\n\nAnother dog is in a box.\n"
    cli.write("s.txt", story)
    cli.ok("compile", "s.txt", *QUICK, "--emit", "scene")
    cli.edit("s.cast.scene", "object dog2: dog", "object dog2: dog (color: black)")
    cli.write("s.txt", "A dog is under a tree.\n\n" + story.replace("A dog", "Another dog"))
    cli.ok("compile", "s.txt", *QUICK, "--emit", "scene")
    assert ["black" in cli.text(f"s-0{number}.scene") for number in (1, 2, 3)] == [False, False, True]


def test_a_branch_that_renumbered_a_page_conflicts_with_an_edit_to_it(book):
    base, other = (parse(read_source(book.folder / f"s-0{number}.scene")) for number in (1, 3))
    book.append("s-01.scene", "object cup1: cup\n")
    edited = parse(read_source(book.folder / "s-01.scene"))
    assert merge_branches(base, edited, other).clashes and not merge_branches(base, edited, base).clashes


def test_a_scene_of_the_users_own_is_never_moved_or_replaced(book):
    book.write("s-04.scene", "object cup1: cup\n")
    book.append("s-03.scene", "# mine\n")
    book.write("s.txt", "A bird flies.\n\n" + STORY)
    assert book("compile", "s.txt", *QUICK).status == 1
    assert book.text("s-04.scene") == "object cup1: cup\n"
    (book.folder / "s-04.scene").unlink()
    book.ok("compile", "s.txt", *QUICK)
    assert "# mine" in book.text("s-04.scene")


def test_an_export_shows_the_edits_and_leaves_the_book_alone(book):
    book.append("s-01.scene", "object cup1: cup\n")
    before = files_of(book, 1), book.text("s.cast.scene")
    for _ in range(2):
        book.ok("compile", "s.txt", *QUICK, "--out-dir", "big", "--size", "256x192", "--emit", "layout")
    layout = book.json("big/s-01.layout.json")
    assert layout["canvas"] == [256, 192] and "cup" in [thing["noun"] for thing in layout["objects"]]
    assert (files_of(book, 1), book.text("s.cast.scene")) == before


def test_a_page_that_fails_is_reported_with_its_line_and_the_rest_are_made(cli):
    cli.write("s.txt", "A cup is on a table.\n\nA cup is on a harpsichord.\n\nA chair.\n")
    run = cli("compile", "s.txt", "--pages", "--size", "128x96", "--workers", "2", "--emit", "layout")
    assert run.status == 1 and "s.txt:3:" in run.err
    assert sorted(path.name[:4] for path in cli.folder.glob("*.json")) == ["s-01", "s-03"]


def test_speech_goes_in_a_bubble(cli):
    cli.write("s.txt", 'A boy sees a cow.\n\n"Good morning," he says. "Come in!"\n')
    cli.ok("compile", "s.txt", *QUICK, "--emit", "scene")
    assert 'bubble boy1 "Good morning. Come in!"' in cli.text("s-02.scene")


@pytest.mark.slow
def test_a_page_is_drawn_alike_by_a_worker_that_gets_it_pickled(book, monkeypatch):
    draw_all = binding.draw_all
    monkeypatch.setattr(binding, "draw_all", lambda jobs, _: draw_all(pickle.loads(pickle.dumps(jobs)), 1))
    before = files_of(book, 2)
    book.ok("compile", "s.txt", *QUICK, "--fresh")
    assert files_of(book, 2) == before


@pytest.mark.slow
def test_clothes_do_not_change_with_the_company():
    def look(more, lock=None):
        given = text_input("a.scene", "object boy1: boy\n" + more)
        page = Compilation(given, Options(), lock=lock)
        return page, next(a.figure.solid.look for a in page.cast.actors if a.role.name == "boy1")

    alone, before = look("")
    for colour in ("red", "blue", "green", "yellow"):
        girl = f"object girl1: girl\nobject dress1: dress (color: {colour})\ngirl1 wearing dress1"
        assert look(girl, alone.lock)[1] == before


@pytest.mark.slow
def test_a_small_prop_that_no_pack_has_does_not_cost_the_page(cli):
    cli.write("s.txt", "A girl buys bread and yeast.\n")
    run = cli.ok("compile", "s.txt", *QUICK, "--emit", "layout")
    assert "'yeast'; it is left out" in run.err
    assert {"girl", "bread"} <= {thing["noun"] for thing in cli.json("s-01.layout.json")["objects"]}


@pytest.mark.slow
def test_a_family_is_alike(cli, monkeypatch):
    skins, draw_all = {}, binding.draw_all

    def noting_skins(jobs, workers):
        skins.update({a.role.name: a.figure.solid.look.skin for job in jobs for a in job.page.cast.actors})
        return draw_all(jobs, workers)

    monkeypatch.setattr(binding, "draw_all", noting_skins)
    cli.write("s.txt", "Mia and her brother wave.\n\nHer mother and her grandfather wave.\n")
    cli.ok("compile", "s.txt", *QUICK, "--emit", "layout")
    assert len(skins) == 4 and all(abs(skin - skins["girl1"]) < 0.1 for skin in skins.values())
