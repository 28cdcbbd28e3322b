from pathlib import Path

import pytest
from PIL import Image

from scenec.assets.reader import Pack


def test_search_puts_the_best_match_first_and_says_what_others_lack(cli):
    first, second = cli.ok("pack", "search", "lying black cat").out.splitlines()[:2]
    assert "cat, black, lying" in first
    assert "(not" not in first
    assert "(not purple)" in cli.ok("pack", "search", "purple", "cats").out
    assert second.startswith("starter/cat-")
    assert cli.ok("pack", "search", "hot dog").out.startswith("starter/hot-dog")
    assert cli.ok("pack", "search", "sandy beach").out.startswith("starter/beach")
    assert "did you mean 'zebra'" in cli("pack", "search", "zebar").err


@pytest.mark.slow
def test_list_and_sheet(cli, toy_pack):
    assert cli.ok("pack", "list", toy_pack).out.splitlines()[1:] == ["       1  crate", "       4  robot"]
    assert "starter: " in cli.ok("pack", "list").out
    assert "4 assets" in cli.ok("pack", "sheet", toy_pack, "robot").out
    assert (220, 20, 20) in {
        tuple(10 * round(v / 10) for v in c) for _, c in Image.open("toys.sheet.png").getcolors(1 << 20)
    }


@pytest.mark.slow
def test_strikes_and_corrections_outlast_another_import(cli, coco):
    coco.add_photo(3, coco.outline())
    cli.ok("pack", "import-coco", coco.write(), "--name", "fruit")
    cli.ok("pack", "strike", "fruit/apple-101")
    cli.ok("pack", "correct", "fruit/apple-103", "attributes=green,shiny", "height=9 cm")
    assert "must be one of left" in cli("pack", "correct", "fruit/apple-103", "facing=up").err
    cli.ok("pack", "import-coco", coco.folder, "--name", "fruit")
    assert cli.ok("pack", "search", "apple", "--pack", "fruit").out.split("  ")[::2] == [
        "fruit/apple-103",
        "apple, green, shiny\n",
    ]
    cli.ok("pack", "restore", "fruit/apple-101")
    assert len(Pack(cli.folder.parent / "installed" / "fruit").entries("apple")) == 2


def test_remove_takes_only_the_pack_and_never_the_starter(cli, toy_pack):
    (toy_pack / "notes.txt").write_text("mine")
    cli.ok("pack", "remove", toy_pack)
    assert [path.name for path in toy_pack.iterdir()] == ["notes.txt"]
    assert "built-in" in cli("pack", "remove", "starter").err
    assert "not a pack" in cli("pack", "remove", Path.cwd()).err
