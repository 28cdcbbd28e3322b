"""The page in headless Chromium. Screenshots are left in each test's temporary folder."""

import os
import re
import shutil

import pytest

from scenec.driver.books.plan import Plan
from scenec.driver.compiler import Options

pytestmark = pytest.mark.slow

MARKUP = "<img src=x onerror=alert(1)><script>alert(2)</script>"


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    assert program, "these tests need chromium on PATH"
    with sync_playwright() as playwright:
        # Chromium will not start its sandbox as root.
        is_root = hasattr(os, "geteuid") and os.geteuid() == 0
        browser = playwright.chromium.launch(executable_path=program, chromium_sandbox=not is_root)
        yield browser
        browser.close()


@pytest.fixture
def expect():
    from playwright.sync_api import expect

    expect.set_options(timeout=30_000)
    return expect


@pytest.fixture
def visit(browser, tmp_path_factory, request):
    page, faults, homes = browser.new_page(viewport={"width": 1280, "height": 800}), [], []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
    page.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
    page.on("request", lambda asked: asked.url.startswith(tuple(homes)) or faults.append(asked.url))

    def visit(preview):
        homes.append(preview.url)
        page.goto(preview.url)
        page.wait_for_selector("#marks div", state="attached")
        return page

    yield visit
    page.screenshot(path=tmp_path_factory.mktemp(request.node.name) / "page.png")
    page.close()
    assert not faults


def box(page, name):
    return page.get_by_role("button", name=name, exact=True).and_(page.locator(".box"))


def begin_drag(page, grip, right, down):
    """`right` and `down` are in percent of the picture."""
    grip.hover()
    start, picture = grip.bounding_box(), page.locator("#picture").bounding_box()
    x, y = start["x"] + start["width"] / 2, start["y"] + start["height"] / 2
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + right * picture["width"] / 100, y + down * picture["height"] / 100, steps=4)


def numbers(preview, key):
    return [float(number) for number in re.findall(r"[\d.]+", preview.state["pins"]["dog1"][key])]


def settled(page, expect, message):
    expect(page.locator("#message")).to_have_text(message)
    expect(page.locator(".box.moving")).to_have_count(0)


def test_hovering_marks_the_lines(farm, visit, expect):
    page = visit(farm)
    box(page, "dog").hover()
    expect(page.locator("#marks div:has(.hovered)")).to_have_text(["object dog1: dog  # the old one", "dog1 on grass"])


def test_dragging_resizing_and_undoing(farm, visit, expect):
    page, before, (x, y) = visit(farm), farm.files(), farm.foot("dog1")
    box(page, "dog").click()
    assert farm.files() == before  # a click is no drag
    begin_drag(page, box(page, "dog"), -4, 6)
    promised = box(page, "dog").bounding_box()
    expect(page.locator("#ghost.loaded")).to_be_visible()
    page.mouse.up()
    settled(page, expect, "Done: move dog.")
    assert numbers(farm, "at") == pytest.approx([x - 4, y + 6], abs=0.3)
    assert box(page, "dog").bounding_box() == pytest.approx(promised, abs=8)

    _, _, width, height = farm.members()["dog1"]["box"]
    begin_drag(page, page.locator("#handle"), -width / 8, height / 4)
    page.mouse.up()
    settled(page, expect, "Done: resize dog.")
    assert numbers(farm, "height") == pytest.approx([0.75 * height], abs=0.4)

    for step in ("resize", "move"):
        page.get_by_role("button", name="Undo").click()
        settled(page, expect, f"Undone: {step} dog.")
    assert farm.files() == before


def test_one_sheep_moves_alone_or_with_the_flock(farm, visit, expect):
    page, before = visit(farm), farm.boxes()
    begin_drag(page, box(page, "sheep no. 2"), 0, 5)
    page.mouse.up()
    settled(page, expect, "Done: move sheep no. 2.")
    assert [name for name, now in farm.boxes().items() if now != before[name]] == ["sheep1[2]"]
    page.get_by_label("Move together").check()
    feet = {name: farm.foot(name) for name in ("sheep1[1]", "sheep1[2]")}
    begin_drag(page, box(page, "sheep no. 2"), 0, 3)
    page.mouse.up()
    settled(page, expect, "Done: move sheep.")
    assert [farm.foot(name)[1] - y for name, (_, y) in feet.items()] == pytest.approx([3, 3], abs=1.5)


def test_a_drop_that_cannot_hold_snaps_back_and_offers_a_way(start, visit, expect):
    row = start("canvas 480 x 360\nzoom 50%\nregion grass\nobject dog1: dog\nobject cat1: cat\ndog1 left of cat1\n")
    page, files = visit(row), row.files()
    home = box(page, "dog").bounding_box()
    begin_drag(page, box(page, "dog"), 85 - row.foot("dog1")[0], 10)
    page.mouse.up()
    expect(page.get_by_role("alert")).to_contain_text("“dog left of cat” would no longer be true")
    expect(page.locator(".box.moving")).to_have_count(0)
    assert box(page, "dog").bounding_box() == home and row.files() == files
    page.get_by_role("button", name="Do it anyway").click()
    expect(page.locator("#words")).not_to_have_value(re.compile("left of"))


def test_the_handle_of_a_thing_behind_another_is_on_top(start, visit, expect):
    pins = "object a: cow (at: 45% 80%, height: 30%, visible: 10%)\nobject b: dog (at: 66% 90%, height: 44%)\n"
    page = visit(start(f"canvas 480 x 360\nstyle boxes\n{pins}"))
    page.locator("#owners").get_by_text("cow").click()
    handle, front = page.locator("#handle").bounding_box(), box(page, "dog").bounding_box()
    assert front["x"] < handle["x"] < front["x"] + front["width"] and front["y"] < handle["y"]
    begin_drag(page, page.locator("#handle"), -2, 3)
    page.mouse.up()
    settled(page, expect, "Done: resize cow.")


def test_escape_calls_a_drag_off(farm, visit, expect):
    page = visit(farm)
    begin_drag(page, box(page, "dog"), 5, 5)
    expect(page.locator(".box.moving")).to_have_count(1)
    page.keyboard.press("Escape")
    page.mouse.up()
    page.keyboard.press("Control+z")  # actions go in order, so its answer shows that none went before
    expect(page.get_by_role("alert")).to_have_text("There is nothing to undo.")


def test_a_pin_saved_in_the_editor_during_a_drag_stays(farm, visit, expect):
    page = visit(farm)
    begin_drag(page, box(page, "dog"), 5, 5)
    edited = farm.path.read_text().replace("dog  #", "dog (at: 20% 95%)  #")
    farm.save(edited)
    expect(page.locator("#words")).to_have_value(edited)
    page.mouse.up()
    expect(page.get_by_role("alert")).to_contain_text("was changed in the file meanwhile")
    assert farm.path.read_text() == edited


def test_everything_works_by_keyboard(farm, visit, expect):
    page, text, (x, y) = visit(farm), farm.path.read_text(), farm.foot("dog1")

    def press(*keys):
        for key in keys:
            page.keyboard.press(key)

    def tab_into(part):
        for _ in range(12):
            if not page.locator(f"{part} :focus").count():
                press("Tab")

    tab_into("#boxes")
    expect(box(page, "dog")).to_be_focused()
    # The second run of keys starts while the first is still being compiled.
    press("Shift+ArrowDown", "ArrowLeft", "Enter", "ArrowLeft", "-", "-", "Enter")
    settled(page, expect, "Done: move and resize dog.")
    assert numbers(farm, "at") == pytest.approx([x - 2, y + 5], abs=0.1)
    expect(box(page, "dog")).to_be_focused()
    steps = [("Delete", "Done: reset"), ("r", "Done: reroll"), ("Control+z", "Undone: reroll")]
    for key, message in [*steps, ("Control+Shift+z", "Redone: reroll")]:
        press(key)
        settled(page, expect, f"{message} dog.")
    assert farm.path.read_text() == text

    strip = page.locator("#strip")
    expect(strip.locator("button").first).to_have_attribute("title", re.compile("dog"))
    tab_into("#strip")
    expect(page.locator("#owners [aria-pressed=true]")).to_have_text("dog")
    press("End", "Enter")
    settled(page, expect, "Done: change dog.")
    assert farm.members()["dog1"]["asset"] == farm.choices("dog1")["strip"][-1]["name"]


def test_a_new_file_is_typed_changed_and_downloaded(start, visit, expect):
    story = start("", "story.txt", options=Options(size=(480, 360)))
    page = visit(story)
    page.keyboard.type("A girl is zorbling in the park.")
    expect(page.locator("#marks .warning").first).to_have_text("zorbling")
    assert story.path.read_text() == "A girl is zorbling in the park."
    box(page, "girl").click()
    page.get_by_role("combobox", name="Face", exact=True).select_option("sad")
    settled(page, expect, "Done: change girl.")
    page.get_by_role("button", name="Turn right").click()
    settled(page, expect, "Done: turn girl.")
    page.get_by_role("button", name="Closer").click()
    settled(page, expect, "Done: move the camera.")
    assert re.search(r"zoom 125%.*expression: sad, turn: ", story.scene.read_text(), re.S)
    page.get_by_text("Download").first.click()
    with page.expect_download() as download:
        page.get_by_role("button", name="PNG for the screen").click()
    assert download.value.suggested_filename == "story.png"
    assert download.value.path().read_bytes() == story.files()["story.png"]


def test_words_typed_here_and_in_an_editor_both_survive(start, visit, expect):
    preview = start("object\n")
    page = visit(preview)
    page.route("**/action", lambda route: (preview.path.write_text("editor\n"), route.continue_()), times=1)
    page.fill("#words", "page\n")
    page.get_by_role("button", name="Keep the words here").click()
    expect(page.locator("#message")).to_contain_text("farm.scene.bak")
    assert preview.files() == {"farm.scene": b"page\n", "farm.scene.bak": b"editor\n"}
    preview.path.write_text("later\n")
    expect(page.locator("#words")).to_have_value("later\n")


def test_a_tab_whose_server_has_gone_says_what_to_do_and_keeps_the_words(start, visit, expect):
    preview = start("object\n")
    page = visit(preview)
    preview.server.secret = "that of a later run"
    preview.server.watcher.post()
    expect(page.get_by_role("alert")).to_contain_text("Open the new address")
    preview.server.shutdown()
    preview.server.server_close()
    page.fill("#words", "unsaved")
    expect(page.get_by_role("alert")).to_contain_text(re.compile("Start it again.*copy them"))
    expect(page.locator("#words")).to_have_value("unsaved")


def test_a_book_has_pages_and_a_cast(start, visit, expect):
    text = "Mia is in the park.\n\nA dog sleeps.\n"
    page = visit(start(text, "book.txt", Plan(is_story=True), options=Options(size=(320, 240))))
    expect(page.locator("#pages img").last).to_have_js_property("naturalWidth", 240)
    page.locator("#cast").get_by_text("dog").click()
    expect(page.locator("#pages [aria-pressed=true]")).to_have_text("2")
    expect(box(page, "dog")).to_have_attribute("aria-pressed", "true")


def test_choosing_a_background_and_rerolling_by_mouse(farm, visit, expect):
    page = visit(farm)
    page.locator("#boxes").click(position={"x": 5, "y": 5})
    choice = page.locator("#strip [aria-pressed=false]").first
    name = choice.get_attribute("title").split()[0]
    expect(choice.locator("img")).to_have_js_property("naturalWidth", 256)
    choice.click()
    expect(page.locator("#words")).to_have_value(re.compile(f'background "{name}"'))
    old = page.locator("#picture").get_attribute("src")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Try another picture").click()
    expect(page.locator("#picture")).not_to_have_attribute("src", old)


def test_an_error_is_in_view_in_a_narrow_window_and_markup_stays_text(start, visit, expect):
    farm = start(name="<b>farm.scene")
    page, text = visit(farm), farm.path.read_text()
    page.set_viewport_size({"width": 360, "height": 520})
    page.locator("#strip").scroll_into_view_if_needed()
    picture = page.locator("#picture").get_attribute("src")
    farm.save(f'{text}# {MARKUP}\nobject thing: "{MARKUP}"\n')
    expect(page.get_by_role("alert")).to_contain_text(MARKUP)
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    assert page.locator("html").evaluate("html => html.scrollWidth") == 360
    expect(page.get_by_text("Last good picture")).to_be_visible()
    expect(page.locator("#picture")).to_have_attribute("src", picture)
    expect(page.locator("h1")).to_have_text("<b>farm.scene")
    expect(page.locator("#marks div").nth(12)).to_have_text(f"# {MARKUP}")
    assert page.locator("#source img, #notice img, body script, b").count() == 0
    page.locator("#diagnostics button").click()
    expect(page.locator("#words")).to_be_focused()

    farm.save(text.replace("count: 2", "count: 1"))
    expect(page.locator("#status")).to_have_text("Saved")
    expect(page.locator(".box")).to_have_count(2)
