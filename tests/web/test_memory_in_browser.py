"""One puzzle after another, in Chromium: what was typed stays, and stays with its own puzzle."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.driving import button, card, check, downloaded, drop, expect_verdict, go_to, write
from tests.web.puzzles import link

MOON, OWLS = "The moon is full.", "Owls hoot twice."
NIGHT = link(f"Normal sudoku rules apply. {MOON} {OWLS}", "Night")
YOURS = "Valid under your formulas"


def state(page, words, text, way="As a formula"):
    write(page, words, text, way)
    card(page, words).get_by_role("button", name="Use this rule").click()
    expect(card(page, words)).to_contain_text("Stated by you")


def test_an_entry_applies_only_to_its_own_puzzle_and_its_versions(page):
    check(page, link("", "First"), "Undecided")
    go_to(page, "Rules")
    state(page, "no rules text", "r1c2.digit == 2")
    expect_verdict(page, YOURS)
    check(page, link("", "Second"), "Undecided")
    expect(go_to(page, "Rules")).not_to_contain_text("Stated by you")
    expect(page.locator("#rules_file")).to_have_value("")
    page.reload()
    check(page, link("", "First", givens="1.3.\n3..2\n.1.3\n4.21"), YOURS)
    check(page, link("", "First", givens=".2.4\n.41.\n2.4.\n.32."), "Undecided")
    button(page, "Use it here too").click()
    expect_verdict(page, YOURS)


def test_a_rules_text_stays_with_its_puzzle(page):
    button(page, "Options").click()
    page.fill("#rules_text", "Normal sudoku rules apply.")
    check(page, NIGHT, "Valid")
    check(page, link(MOON, "Day"), "Undecided")
    check(page, NIGHT, "Valid")
    expect(page.locator("#rules_text")).to_have_value("Normal sudoku rules apply.")


def test_other_words_are_read_where_there_is_no_rules_text(page):
    check(page, link(""), "Undecided")
    go_to(page, "Rules")
    state(page, "no rules text", "Normal sudoku rules apply. Normal anti-king rules apply.", "In other words")
    expect_verdict(page, "Invalid under your formulas")
    expect(go_to(page, "Report")).to_contain_text("anti-king")


def test_a_dropped_rules_file_joins_what_was_typed_and_keeps_its_comments(page):
    check(page, NIGHT, "Undecided")
    go_to(page, "Rules")
    state(page, "The moon", "r1c2.digit == 2")
    drop(
        page, {"night.toml": f'# From Ann\nversion = 1\n\n[[sentence]]\ntext = "{OWLS}"\ntalk = true  # she says so\n'}
    )
    expect_verdict(page, YOURS)
    go_to(page, "Rules")
    card(page, "Owls").get_by_role("button", name="Undo").click()
    state(page, "Owls", "r1c4.digit == 4")
    file = downloaded(page, "Download the rules file").path().read_text()
    assert all(kept in file for kept in ("# From Ann", "# she says so", "r1c2.digit == 2", "r1c4.digit == 4"))


def test_drafts_outlive_a_reload_and_another_puzzle(page):
    check(page, NIGHT, "Undecided")
    go_to(page, "Rules")
    state(page, "The moon", "r1c2.digit == 2")
    write(page, "The moon", "r1c2.digit == ")
    write(page, "Owls", "half a thought")
    go_to(page, "Code").get_by_label("Instruction").fill("Row 2")
    go_to(page, "Hints").get_by_text("partly filled").click()
    page.fill("#progress", "12..")
    check(page, link("Normal sudoku rules apply.", "Day"), "Valid")
    assert (page.input_value("#instruction"), page.input_value("#progress")) == ("", "")
    page.reload()
    check(page, NIGHT, "Undecided")
    assert (page.input_value("#instruction"), page.input_value("#progress")) == ("Row 2", "12..")
    go_to(page, "Rules")
    expect(card(page, "Owls").get_by_role("textbox")).to_have_value("half a thought")
    card(page, "The moon").get_by_role("button", name="Undo").click()
    expect(card(page, "The moon")).to_contain_text("Not understood")
    expect(card(page, "The moon").get_by_role("textbox")).to_have_value("r1c2.digit == ")


def test_cleared_options_stay_cleared_and_typed_ones_stay(page):
    check(page, NIGHT, "Undecided")
    go_to(page, "Rules")
    state(page, "The moon", "r1c2.digit == 2")
    button(page, "Options (1 in use)").click()
    page.check("#ignore_unread")
    button(page, "Clear the options").click()
    expect(card(page, "The moon")).to_contain_text("Not understood")
    page.fill("#rules_file", "version = 1  # mine\n")
    card(page, "Owls").get_by_role("button", name="Dismiss").click()
    expect(card(page, "Owls")).to_contain_text("Dismissed")
    expect_verdict(page, "Undecided")
    assert page.input_value("#rules_file") == f'version = 1  # mine\n\n[[sentence]]\ntext = "{OWLS}"\ntalk = true\n'


def test_showing_the_solution_is_chosen_anew_for_each_puzzle(page):
    check(page, link("Normal sudoku rules apply.", "First"), "Valid")
    panel = go_to(page, "Convert")
    panel.locator("[name=solution]").select_option("proved")
    panel.get_by_label("Convert to").select_option("svg")
    panel.get_by_label("Fill the solution in").check()
    assert downloaded(page, "Download").suggested_filename == "first-solution.svg"
    check(page, link("Normal sudoku rules apply.", "Second"), "Valid")
    go_to(page, "Convert")
    assert downloaded(page, "Download").suggested_filename == "second.svg"
    expect(panel.locator("[name=solution]")).to_have_value("stored")


@pytest.mark.parametrize("entry", ["", f'[[sentence]]\ntext = "{OWLS}"\ntalk = true\n'])
def test_decoration_stays_with_its_puzzle(page, entry):
    lines = [{"wayPoints": [[0.5, 0.5], [0.5, 2.5]], "color": "#aaaaaa", "thickness": 8}]
    check(page, link(MOON, "First", lines=lines), "Undecided")
    drop(page, {"first.toml": f'version = 1\n[[decoration]]\nmarks = "lines()"\n{entry}'})
    expect(page.locator("#rules_file")).to_have_value(re.compile("decoration"))
    check(page, link("Normal sudoku rules apply.", "Second", lines=lines), "Valid")
    expect(page.locator("#rules_file")).to_have_value("")
