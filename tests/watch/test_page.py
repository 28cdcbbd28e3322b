"""The page in headless Chromium. Screenshots are left in each test's temporary folder."""

import os
import re
import shutil

import pytest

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
        page.wait_for_selector("#listings li")
        return page

    yield visit
    page.screenshot(path=tmp_path_factory.mktemp(request.node.name) / "page.png")
    page.close()
    assert not faults


def box(page, name):
    return page.get_by_role("button", name=f"{name}: ")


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


def test_hovering_marks_the_lines_and_the_reverse(farm, visit, expect):
    page = visit(farm)
    box(page, "dog1").hover()
    expect(page.locator("li.hovered")).to_have_text(["object dog1: dog  # the old one", "dog1 on grass"])
    page.get_by_text("sheep1 on grass").hover()
    expect(page.locator(".box.hovered")).to_have_text(["sheep1[1]", "sheep1[2]"])


def test_dragging_resizing_and_undoing(farm, visit, expect):
    page, before, (x, y) = visit(farm), farm.files(), farm.foot("dog1")
    box(page, "dog1").click()
    assert farm.files() == before  # a click is no drag
    begin_drag(page, box(page, "dog1"), -4, 6)
    promised = box(page, "dog1").bounding_box()
    page.mouse.up()
    expect(page.locator("#message")).to_contain_text("dog1 now has at:")
    expect(page.locator(".box.moving")).to_have_count(0)
    assert numbers(farm, "at") == pytest.approx([x - 4, y + 6], abs=0.3)
    assert box(page, "dog1").bounding_box() == pytest.approx(promised, abs=6)

    _, _, width, height = farm.members()["dog1"]["box"]
    begin_drag(page, box(page, "dog1").locator(".handle"), -width / 8, height / 4)
    page.mouse.up()
    expect(page.locator("#pins button")).to_have_count(2)
    assert numbers(farm, "height") == pytest.approx([0.75 * height], abs=0.4)

    for remaining in (1, 0):
        page.get_by_role("button", name="Undo").click()
        expect(page.locator("#pins button")).to_have_count(remaining)
    assert farm.files() == before


def test_escape_calls_a_drag_off(farm, visit, expect):
    page = visit(farm)
    begin_drag(page, box(page, "dog1"), 5, 5)
    expect(page.locator(".box.moving")).to_have_count(1)
    page.keyboard.press("Escape")
    page.mouse.up()
    page.keyboard.press("Control+z")  # actions go in order, so its answer shows that none went before
    expect(page.locator("#message")).to_have_text("there is nothing to undo")


def test_a_pin_saved_in_the_editor_during_a_drag_stays(farm, visit, expect):
    page = visit(farm)
    begin_drag(page, box(page, "dog1"), 5, 5)
    edited = farm.path.read_text().replace("dog  #", "dog (at: 20% 95%)  #")
    farm.save(edited)
    expect(page.locator("#pins button")).to_have_text("at: 20% 95%")
    page.mouse.up()
    expect(page.locator("#message")).to_contain_text("was changed in the file meanwhile")
    assert farm.path.read_text() == edited


def test_everything_works_by_keyboard(farm, visit, expect):
    page, text, (x, y) = visit(farm), farm.path.read_text(), farm.foot("dog1")
    height, message = farm.members()["dog1"]["box"][3], page.locator("#message")

    def press(*keys):
        for key in keys:
            page.keyboard.press(key)

    press("Tab", "Tab", "Tab", "Tab")
    expect(box(page, "dog1")).to_be_focused()
    # The second run of keys starts while the first is still being compiled.
    press("Shift+ArrowLeft", "ArrowRight", "Enter", "ArrowRight", "-", "-", "Enter")
    expect(page.locator("#pins button")).to_have_count(2)
    assert numbers(farm, "at") + numbers(farm, "height") == pytest.approx([x - 3, y, height - 2], abs=0.1)
    expect(box(page, "dog1")).to_be_focused()
    press("Delete")
    expect(page.locator("#pins button")).to_have_count(0)
    assert farm.path.read_text() == text

    press("r")
    expect(message).to_have_text("Rerolled dog1.")
    press("Control+z")
    expect(message).to_have_text("Undone: reroll dog1.")
    press("Control+Shift+z")
    expect(message).to_have_text("Redone: reroll dog1.")

    press("Tab", "Tab", "Tab", "Enter")  # past the sheep, to the dog's button below the picture
    expect(page.locator("#strip button").first).to_have_attribute("title", re.compile("dog"))
    press("Tab", "Tab", "Tab", "Home", "ArrowRight", "Enter")
    second = farm.get("choices?owner=dog1")[1]["name"]
    expect(page.locator("#pins button")).to_have_text(f'asset: "{second}"')
    expect(page.locator("#strip [aria-pressed=true]")).to_be_focused()


def test_choosing_a_background_and_rerolling_by_mouse(farm, visit, expect):
    page = visit(farm)
    page.locator("#boxes").click(position={"x": 5, "y": 5})
    choice = page.locator("#strip [aria-pressed=false]").first
    name = choice.get_attribute("title").split()[0]
    expect(choice.locator("img")).to_have_js_property("naturalWidth", 256)
    choice.click()
    expect(page.locator("#listings li", has_text="background")).to_have_text(f'background "{name}"')
    old = page.locator("#picture").get_attribute("src")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Reroll everything").click()
    expect(page.locator("#picture")).not_to_have_attribute("src", old)


def test_a_broken_file_keeps_the_picture_and_markup_stays_text(start, visit, expect):
    farm = start(name="<b>farm.scene")
    page, text = visit(farm), farm.path.read_text()
    picture = page.locator("#picture").get_attribute("src")
    farm.save(f'{text}# {MARKUP}\nobject thing: "{MARKUP}"\n')
    expect(page.get_by_text("Last good picture")).to_be_visible()
    expect(page.locator("#picture")).to_have_attribute("src", picture)
    expect(page.locator("#picture")).to_have_js_property("naturalWidth", 480)
    expect(page.locator("h1")).to_have_text("<b>farm.scene")
    expect(page.locator("#listings li").nth(12)).to_have_text(f"# {MARKUP}")
    expect(page.locator("#diagnostics")).to_contain_text(MARKUP)
    assert page.locator("#source img, body script, b").count() == 0
    page.locator("#diagnostics button").click()
    expect(page.locator("#listings li").nth(13)).to_be_focused()

    farm.save(text.replace("count: 2", "count: 1"))
    expect(page.locator("#status")).to_have_text("Up to date")
    expect(page.locator(".box")).to_have_count(2)
