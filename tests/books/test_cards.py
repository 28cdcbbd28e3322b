import pytest

import scenec

CARDS = "The ball is in the box.\nThe ball is on the box.\nThe ball is next to the box.\n"
QUICK = ("--cards", "--workers", "1", "--emit", "layout")


def layouts(cli, count):
    return [cli.json(f"c-{number:02}.layout.json") for number in range(1, count + 1)]


def thing(layout, character):
    return next(entry for entry in layout["objects"] if entry["character"] == character)


@pytest.mark.slow
def test_cards_differ_only_in_what_their_lines_say(cli):
    cli.write("c.txt", CARDS + "The red ball is on the box.\n")
    cli.ok("compile", "c.txt", *QUICK, "--strict")
    cards = layouts(cli, 4)
    assert all((card["background"], card["camera"]) == (cards[0]["background"], cards[0]["camera"]) for card in cards)
    assert len({(thing(card, "box1")["asset"], *thing(card, "box1")["at"]) for card in cards}) == 1
    assert len({(thing(card, "ball1")["asset"], *thing(card, "ball1")["size"]) for card in cards}) == 1
    places = [tuple(thing(card, "ball1")["box"]) for card in cards]
    assert len(set(places)) == 3 and places[1] == places[3]

    cli.write("c.txt", "The ball is behind the box.\n" + CARDS)
    cli.ok("compile", "c.txt", *QUICK)
    assert layouts(cli, 4)[1:] == cards[:3]
    assert layouts(cli, 1)[0]["camera"] == cards[0]["camera"]


@pytest.mark.slow
def test_cards_with_nothing_in_common_share_their_scale_unless_each_is_to_fill_its_own(cli):
    def pixels_a_metre():
        return [card["objects"][0]["box"][3] / card["objects"][0]["size"][1] for card in layouts(cli, 2)]

    cli.write("c.txt", "A chair.\nA wardrobe.\n")
    cli.ok("compile", "c.txt", *QUICK, "--strict")
    chair, wardrobe = layouts(cli, 2)
    assert (chair["background"], chair["camera"]) == (wardrobe["background"], wardrobe["camera"])
    assert pixels_a_metre()[0] == pytest.approx(pixels_a_metre()[1], rel=0.2)
    cli.ok("compile", "c.txt", *QUICK, "--strict", "--scale", "each")
    assert pixels_a_metre()[0] > 1.4 * pixels_a_metre()[1]


@pytest.mark.slow
def test_a_card_that_would_be_a_speck_has_a_closer_camera_and_a_warning(cli):
    cli.write("c.txt", "A cup.\nA bus.\n")
    assert (
        "c.txt:1:1: warning: this card has a closer" in cli.ok("compile", "c.txt", *QUICK, "--background", "white").err
    )
    assert all(card["objects"][0]["box"][2] > 500 for card in layouts(cli, 2))


@pytest.mark.slow
def test_cards_to_count_show_one_kind_of_apple_in_the_middle(cli):
    cli.write("c.txt", "One apple.\nFive apples in a row.\nTen apples in a grid.\n")
    cli.ok("compile", "c.txt", *QUICK, "--background", "white", "--strict")
    cards = [card["objects"] for card in layouts(cli, 3)]
    assert len({apple["asset"] for card in cards for apple in card}) == 1
    for card in cards:
        rows = [apple["box"][1] + apple["box"][3] / 2 for apple in card]
        assert sum(rows) / len(rows) == pytest.approx(384, abs=30)


@pytest.mark.slow
def test_a_grid_and_loose_things_share_a_camera(cli):
    cli.write("c.txt", "Six balloons in a grid.\nTwo horses.\n")
    cli.ok("compile", "c.txt", *QUICK, "--background", "white", "--style", "clipart", "--strict")
    grid, horses = layouts(cli, 2)
    assert grid["camera"] == horses["camera"]


@pytest.mark.slow
@pytest.mark.parametrize("background", ["", "background white"])
def test_a_grid_of_things_that_fly_is_even(background):
    text = f"style clipart\n{background}\nobject star1: star (count: 12, arrange: grid)"
    heights = [star["box"][3] for star in scenec.compile(text=text).layout["objects"]]
    assert len(heights) == 12 and max(heights) < 1.15 * min(heights)
