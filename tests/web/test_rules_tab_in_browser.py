"""Settling sentences in Chromium, with no formula typed."""

import re

from playwright.sync_api import expect

from tests.web.driving import button, card, check, expect_verdict, go_to, write
from tests.web.puzzles import TWO_SOLUTIONS, drawn

HUM = "Grey lines hum a perfect ten."
YOURS = "Valid under your formulas"


def choose(form, *choices):
    """Each choice goes to the last menu of its name."""
    for menu, words in choices:
        form.get_by_label(menu, exact=True).last.select_option(label=words)


def click_cell(page, row, col):
    x, y = page.evaluate(
        """([x, y]) => {
            byId("overlay").scrollIntoView({ block: "nearest" });
            const point = new DOMPoint(x, y).matrixTransform(byId("overlay").getScreenCTM());
            return [point.x, point.y];
        }""",
        [64 * col - 32, 64 * row - 32],
    )
    page.mouse.click(x, y)


def test_a_rule_from_menus_is_tried_used_undone_and_outlives_a_reload(page):
    check(page, drawn(HUM), "Undecided")
    go_to(page, "Rules")
    form = card(page, HUM)
    expect(page.locator("#overlay .lit")).to_have_count(2)
    form.get_by_label("What holds").focus()
    for key in ("ArrowDown", *["Tab"] * 5, "9"):  # the sum of its cells, all of them, is the number 9
        page.keyboard.press(key)
    expect(form.locator(".attempt")).to_contain_text("The stored solution breaks this, at 8 cells")
    expect(page.locator("#faults")).to_have_attribute("d", re.compile(r"^(M[^M]+){8}$"))
    assert "10" not in form.locator(".attempt").inner_text(), "the sum in the stored solution is folded away"
    form.get_by_label("The number").fill("10")
    page.reload()
    expect(form.locator(".attempt")).to_contain_text(
        "For each grey line: the sum of the values of the line is 10. The stored solution obeys this."
    )
    form.get_by_label("The number").press("Enter")
    expect_verdict(page, YOURS)
    page.reload()
    button(page, "Undo the last change").click()
    expect_verdict(page, "Undecided")
    expect(form.get_by_label("The number")).to_have_value("10")
    button(page, "Redo").press("Enter")
    expect_verdict(page, YOURS)
    check(page, drawn(HUM, "Another", givens=TWO_SOLUTIONS), "Undecided")
    go_to(page, "Rules")
    expect(form.get_by_label("What holds")).to_have_value("")
    expect(button(page, "Undo the last change")).to_be_disabled()


def test_words_are_completed_and_a_proposal_is_accepted(page):
    near_miss = "Digits in a blue circle are zorbly even."
    check(page, drawn(f"{HUM} {near_miss}"), "Undecided")
    go_to(page, "Rules")
    write(page, HUM, "sum to 10", "In other words")
    button(page, "Digits on a grey line sum to 10.").press("Enter")
    expect(card(page, HUM).locator(".attempt")).to_contain_text("The stored solution obeys this")
    page.keyboard.press("Control+Enter")
    expect(card(page, near_miss).get_by_role("button", name=near_miss)).to_be_focused()
    card(page, near_miss).get_by_role("button", name="Accept").first.click()
    expect_verdict(page, "Valid under your formulas and the proposals that you accepted")


def test_on_a_phone_marks_are_named_and_called_decoration_and_cells_are_picked(page):
    page.set_viewport_size({"width": 340, "height": 700})
    check(page, drawn("The corner hums.", givens=TWO_SOLUTIONS, underlays=[]), "Undecided")
    go_to(page, "Rules")
    button(page, "Copy the brief").click()
    expect(button(page, "Copied")).to_be_visible()
    assert "UNREAD: The corner hums." in page.evaluate("navigator.clipboard.readText()")
    form = card(page, "The corner")
    choose(form, ("Which marks or cells", "For each group of cells that I pick …"))
    click_cell(page, 4, 1)
    click_cell(page, 4, 4)
    expect(form.get_by_label("The cells")).to_have_value("r4c1 r4c4")
    choose(form, ("What holds", "no digit repeats in …"))
    expect(form.locator(".attempt")).to_contain_text("obeys")
    assert page.evaluate("document.documentElement.scrollWidth") <= 340
    form.get_by_role("button", name="Use this rule").click()
    expect(page.locator(".verdict")).to_contain_text("marks that no rule explains may be clues")
    click_cell(page, 1, 2)
    expect(page.locator("#mark-name")).to_contain_text('The grey line at r1c1, r1c2, r1c3, r1c4 lines("grey")')
    page.get_by_label("Which marks", exact=True).select_option(label="the 2 grey lines")
    button(page, "Call it decoration").click()
    expect_verdict(page, "Invalid under your formulas")
    card(page, "Decoration").get_by_role("button", name="Undo").click()
    expect_verdict(page, "Undecided")


def test_a_rule_within_a_rule_offers_the_outer_marks_and_one_of_the_links_own_is_replaced(page):
    check(page, drawn(HUM, underlays=[]), "Undecided")
    go_to(page, "Rules")
    form = card(page, HUM)
    choose(
        form,
        ("What holds", "going through other marks or cells: …"),
        ("Which marks or cells", "For each box"),
        ("What holds", "the sum of …"),
    )
    expect(form.get_by_label("What holds").last).not_to_contain_text("the digits rise from its start")
    choose(form, ("Which cells", "the outer one's cells"), ("How it compares", "is even"))
    expect(form.locator(".attempt")).to_contain_text("The stored solution obeys this")
    form.get_by_role("button", name="Use this rule").click()
    expect_verdict(page, YOURS)
    normal = card(page, "Normal sudoku")
    normal.get_by_role("button", name="Normal sudoku").click()
    choose(normal, ("What it takes the place of", "In place of the link’s own rule: sudoku"))
    normal.get_by_role("button", name="Dismiss").click()
    expect_verdict(page, "Invalid under your formulas")
