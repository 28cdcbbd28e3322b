import io

import pytest
from PIL import Image

from scenec.driver.books.plan import Plan
from scenec.driver.compiler import Options
from scenec.layout.lock import read_lock

pytestmark = pytest.mark.slow

STORY = "Mia is in the park.\n\nA dog sleeps.\n\nMia waves.\n"


@pytest.fixture
def book(start):
    return start(STORY, "book.txt", Plan(is_story=True), options=Options(size=(320, 240)))


def test_a_look_is_for_the_whole_book_and_a_drag_for_one_page(book, tmp_path):
    files, shown = book.files(), book.state["book"]
    assert [page["words"] for page in shown["pages"]] == STORY.strip().split("\n\n")
    assert {"0", "2"} <= next(member for member in shown["cast"] if member["label"] == "Mia")["pages"].keys()
    assert book.pin("girl1", look=5) == (200, "Done: change Mia on every page.")
    assert "look: 5" in (tmp_path / "book.cast.scene").read_text()
    for number in (1, 3):
        assert "look:5" in read_lock(tmp_path / f"book-0{number}.scene.lock").objects["girl1"].state.split()

    book.act("open", page=2)
    dressed, (x, y) = book.files(), book.foot("girl1")
    assert book.act("pin", on=0, owner="girl1", pins={"at": [x, y]}, seen={})[0] == 409
    assert book.drag("girl1", -8, 0)[0] == 200 and book.foot("girl1") == pytest.approx((x - 8, y), abs=1)
    changed = {name for name, content in book.files().items() if content != dressed[name]}
    assert changed == {"book-03.scene", "book-03.scene.lock", "book-03.png"}
    book.act("undo")
    book.act("undo")
    assert book.files() == files and book.state["page"] == 0


def test_a_book_downloads_whole_and_a_page_that_fails_spares_the_rest(book):
    files, (status, headers, pdf) = book.files(), book.request("download?kind=book")
    assert (status, headers["Content-Type"]) == (200, "application/pdf") and pdf.count(b"/DCTDecode") == 3
    assert book.files() == files
    state = book.save(STORY.replace("A dog sleeps", "A wombat sleeps"))
    assert [page["failed"] for page in state["book"]["pages"]][:2] == [False, True]
    assert book.request("download?kind=book")[0] == 409


def test_a_card_can_be_dragged_in(start):
    cards = start("A ball is left of a box.\nA ball is on a box.\n", "cards.txt", Plan(is_story=False))
    before, (x, y) = cards.boxes(), cards.foot("ball1")
    assert cards.drag("ball1", -3, 0)[0] == 200
    assert cards.foot("ball1") == pytest.approx((x - 3, y), abs=1) and cards.boxes()["box1"] == before["box1"]


def test_each_format_downloads_and_nothing_is_written(farm):
    files = farm.files()
    assert farm.request("download?kind=png")[2] == files["farm.png"]
    large = Image.open(io.BytesIO(farm.request("download?kind=jpg&print=yes")[2]))
    assert (large.format, large.size, large.info["dpi"]) == ("JPEG", (3307, 2480), (300, 300))
    assert b"<svg" in farm.request("download?kind=svg")[2][:400]
    assert farm.request("download?kind=pdf")[2].startswith(b"%PDF")
    assert farm.files() == files
