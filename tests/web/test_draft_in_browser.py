"""Setting a puzzle in the page."""

import zipfile

from playwright.sync_api import expect

import setterkit
from tests.web.driving import button, downloaded

RULES = "Normal sudoku rules apply. Digits separated by a white dot are consecutive."
TITLE = "<img src=x> & me"


def start(page, rules=""):
    button(page, "New draft").click()
    page.get_by_label("Size", exact=True).first.fill("4")
    page.get_by_label("Rules, as the solver").fill(rules)
    button(page, "Start with an empty grid").click()
    expect(page.locator("#board")).to_be_focused()


def click(page, row, col):
    page.locator("#board").scroll_into_view_if_needed()
    place = "([x, y]) => new DOMPoint(x, y).matrixTransform(byId('board-overlay').getScreenCTM()).toJSON()"
    point = page.evaluate(place, [(col - 0.5) * 64, (row - 0.5) * 64])
    page.mouse.click(point["x"], point["y"])


def expect_count(page, words):
    expect(page.locator("#draft-count strong")).to_have_text(words)


def test_from_an_empty_grid_to_a_published_page(page):
    start(page, RULES)
    page.get_by_label("White dot").check()
    click(page, 1, 1.5)
    expect_count(page, "144 solutions")
    button(page, "Make it unique").click()
    expect_count(page, "1 solution")
    page.locator("#draft-texts textarea").fill(f"{RULES} All white dots are given.")
    for name, summary in [("Fill", "Drew"), ("Trim", "which leaves")]:
        button(page, name).click()
        expect(page.locator("#draft-notes")).to_contain_text(summary)
    page.get_by_label("Title").fill(TITLE)
    page.get_by_label("Solution code", exact=True).fill("Row 4")
    button(page, "Publish").click()
    expect(page.get_by_role("article").get_by_role("heading")).to_have_text(TITLE)
    with zipfile.ZipFile(downloaded(page, "Download all the files").path()) as files:
        puzzle, code = setterkit.read(files.read("link.txt").decode()), files.read("private/solution-code.txt")
    assert {rule.type for rule in puzzle.rules} == {"sudoku", "white-dot", "all-dots-given"}
    assert setterkit.solution_code(puzzle, "Row 4") == code.decode().strip()
    button(page, "Undo").click()
    expect(page.locator("#draft-published")).to_be_empty()


def test_by_keyboard_on_a_phone_with_a_late_count_and_a_reload(page):
    held = []

    def hold_the_first_count(route):
        if '"explore"' in route.request.post_data and not held:
            held.append((route, route.fetch()))
            page.evaluate("window.isHeld = true")
        else:
            route.continue_()

    page.set_viewport_size({"width": 340, "height": 700})
    page.route("**/job", hold_the_first_count)
    start(page)
    page.wait_for_function("() => window.isHeld")
    page.keyboard.press("1")
    expect_count(page, "72 solutions")
    held[0][0].fulfill(response=held[0][1])
    page.unroute("**/job")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#board-status")).to_have_text("r1c2: can be 2, 3, 4")
    for key in ["Shift+Tab", *["ArrowRight"] * 3, "Tab", "Space", "ArrowRight", "Space", "5", "Enter"]:
        page.keyboard.press(key)
    expect_count(page, "24 solutions")
    assert page.evaluate("document.documentElement.scrollWidth") <= 340
    page.reload()
    expect_count(page, "24 solutions")
    button(page, "Undo").click()
    expect_count(page, "72 solutions")
