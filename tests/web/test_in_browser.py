"""The page as a setter uses it, in Chromium."""

import re
from threading import Event

import pytest
from playwright.sync_api import expect

import setterkit
from setterkit.tasks.workers import pool
from tests.web.driving import button, check, downloaded, drop, expect_verdict, go_to, write
from tests.web.puzzles import ENDLESS, EVEN_FORMULA, EVEN_LINES, EVEN_RULES, FIVES, SMALL, TWO_SOLUTIONS, link

MARKUP = "<img src=x onerror=alert(1)></textarea><i>'\"&lt;"


def clipboard(page):
    expect(button(page, "Copied")).to_be_visible()
    return page.evaluate("navigator.clipboard.readText()")


def test_a_pasted_link_is_checked_at_once_and_replaces_the_last(page):
    for title in ("First", "Second"):
        source = link("Normal sudoku rules apply.", title)
        page.evaluate("text => navigator.clipboard.writeText(text)", source)
        page.click("#source")
        page.wait_for_function("() => source.selectionEnd - source.selectionStart === source.value.length")
        page.keyboard.press("ControlOrMeta+V")
        expect(page.get_by_role("heading", name=title)).to_be_visible()
        expect_verdict(page, "Valid")
        expect(page.locator("#source")).to_have_value(source)


def test_the_report_can_be_sent_back(page, tmp_path):
    check(page, FIVES, "Valid")
    report = downloaded(page, "Download this report")
    assert report.suggested_filename == "fives-together-report.html"
    report.save_as(tmp_path / "report.html")
    page.goto((tmp_path / "report.html").as_uri())
    expect(page.locator(".verdict")).to_have_css("display", "flex")
    expect(page.locator("svg:visible")).to_have_count(1)
    expect(page.get_by_text("S364218957")).to_be_hidden()
    for name in ("Show the solution spoiler", "Show the solution code"):
        page.get_by_text(name).click()
    expect(page.locator("svg:visible")).to_have_count(2)
    expect(page.get_by_text("S364218957")).to_be_visible()


def test_two_solutions_unfold_side_by_side(page):
    check(page, TWO_SOLUTIONS, "Invalid")
    expect(page.get_by_role("img", name="filled in")).to_have_count(0)
    expect(page.get_by_text("at r1c1 would leave")).to_be_hidden()
    page.get_by_text("Show the two solutions").click()
    left, right = (picture.bounding_box() for picture in page.locator(".pair svg").all())
    assert left["y"] == right["y"]
    assert left["x"] + left["width"] < right["x"]


def test_a_download_has_the_warnings_and_can_leave_the_solution_out(page):
    button(page, "Options").click()
    page.fill("#rules_text", "Normal sudoku rules apply. Solution code: Row 2")
    check(page, link("", metadata={"solution": "1234341221434321", "msgcorrect": "Say swordfish"}), "Valid")
    whole = downloaded(page, "Download this report").path().read_text()
    safe = downloaded(page, "Download it without the solution").path().read_text()
    assert all("A rules text was read in place" in report for report in (whole, safe))
    for spoiler in ("swordfish", "3412", "filled in"):
        assert (spoiler in whole, spoiler in safe) == (True, False)


def test_a_link_that_holds_the_solution_is_offered_without(page):
    check(page, FIVES, "Valid")
    panel = go_to(page, "Convert")
    expect(panel).to_contain_text("This link holds the solution")
    button(page, "Give it without").click()
    converted = page.get_by_label("The converted puzzle")
    expect(converted).to_have_value(setterkit.write(setterkit.read(FIVES), "sudokupad", solution=False))
    expect(panel).not_to_contain_text("holds the solution")
    expect(panel.locator("[name=solution]")).to_have_value("none")


def test_invalid_under_a_formula_is_not_called_the_puzzles_fault(page):
    check(page, link("Normal sudoku rules apply. The moon is full."), "Undecided")
    go_to(page, "Rules")
    write(page, "The moon", "r1c2.digit == 4")
    button(page, "Use this rule").click()
    expect_verdict(page, "Invalid under your formulas")
    expect(go_to(page, "Report")).to_contain_text("Why there is no solution under your formulas")
    go_to(page, "Code").get_by_label("Instruction").fill("Row 1")
    for name, action in (("Code", "Get the code"), ("Audit", "Run the audit"), ("Hints", "Show the first hint")):
        panel = go_to(page, name)
        button(page, action).click()
        expect(panel).to_contain_text("under your formulas", ignore_case=True)


def test_ignoring_unread_rules_holds_in_every_tab(page):
    ignored = "with what was not understood ignored"
    check(page, link("Normal sudoku rules apply. The moon is full."), "Undecided")
    button(page, "Options").click()
    page.check("#ignore_unread")
    expect_verdict(page, f"Valid {ignored}")
    go_to(page, "Code").get_by_label("Instruction").fill("Row 1")
    for name, action in (("Code", "Get the code"), ("Audit", "Run the audit"), ("Hints", "Show the first hint")):
        panel = go_to(page, name)
        button(page, action).click()
        expect(panel).to_contain_text(f"This holds {ignored}.")
    go_to(page, "Convert").get_by_label("Convert to").select_option("svg")
    panel.get_by_label("Fill the solution in").check()
    expect(panel).to_contain_text(f"This holds {ignored}.")


def test_hints_count_every_wrong_entry(page):
    check(page, SMALL, "Valid")
    panel = go_to(page, "Hints")
    panel.get_by_text("partly filled").click()
    panel.get_by_label("One line a row").fill("1431\n3..2\n.1.3\n42.1")
    button(page, "Show the first hint").click()
    expect(panel).to_contain_text("The answer has 3 mistakes.")
    expect(panel.get_by_role("listitem")).to_have_count(3)


def test_bad_input_leaves_no_old_verdict(page):
    check(page, SMALL, "Valid")
    page.fill("#source", "hello")
    button(page, "Check").click()
    expect(page.locator("#open [role=alert]")).to_contain_text('"hello" is not a link')
    expect(page.locator("#puzzle")).to_be_hidden()


def test_files_are_dropped_or_chosen(page):
    drop(page, {"puzzle.txt": EVEN_LINES, "rules.toml": EVEN_RULES})
    expect_verdict(page, "Valid under your formulas")
    with page.expect_file_chooser() as choosing:
        button(page, "Open a file").click()
    choosing.value.set_files({"name": "a.txt", "mimeType": "text/plain", "buffer": TWO_SOLUTIONS.encode("utf-16")})
    expect_verdict(page, "Invalid")
    page.set_input_files("#file", {"name": "a.png", "mimeType": "image/png", "buffer": b"\x89PNG\r\n\x1a\n"})
    expect(page.locator("#open [role=alert]")).to_contain_text('"a.png" is not a text file')


def test_a_link_can_be_dragged_in(page):
    dragged = page.evaluate_handle("() => new DataTransfer()")
    dragged.evaluate("(transfer, link) => transfer.setData('text/uri-list', link)", link("Normal sudoku rules apply."))
    page.dispatch_event("footer", "drop", {"dataTransfer": dragged})
    expect_verdict(page, "Valid")


def test_converting(page):
    puzzle = setterkit.read(FIVES)
    check(page, FIVES, "Valid")
    panel = go_to(page, "Convert")
    button(page, "Copy").click()
    assert clipboard(page) == setterkit.write(puzzle, "sudokupad")
    panel.get_by_label("Convert to").select_option("text")
    expect(panel).to_contain_text("Dropped: the rule white-dot (21 clues).")
    expect(panel.locator("textarea")).to_have_count(0)
    button(page, "Convert all the same").click()
    expect(panel.locator("textarea")).to_have_count(1)
    expect(panel).to_contain_text("Dropped: the rule white-dot (21 clues).")
    panel.get_by_label("Convert to").select_option("png")
    expect(panel.get_by_role("img")).to_be_visible()
    panel.get_by_label("Fill the solution in").check()
    assert downloaded(page, "Download").path().read_bytes() == setterkit.draw(puzzle, "png", solution=True)


def test_trying_a_code(page):
    check(page, SMALL, "Valid")
    panel = go_to(page, "Code")
    panel.get_by_label("Instruction").fill("Row 2, then column 1")
    page.keyboard.press("Enter")
    button(page, "Copy").click()
    assert clipboard(page) == "34121324"
    panel.get_by_label("Instruction").fill("Row 12")
    page.keyboard.press("Enter")
    expect(panel.get_by_role("alert")).to_contain_text("12")
    expect(panel.locator(".code")).to_have_count(0)
    button(page, "Suggest an instruction").click()
    expect(panel.locator(".code")).to_be_visible()
    assert panel.locator(".code").inner_text() == setterkit.solution_code(
        setterkit.read(SMALL), page.input_value("#instruction")
    )


def test_giving_a_sentence_a_formula(page):
    check(page, EVEN_LINES, "Undecided")
    button(page, "Settle it").click()
    write(page, "Every grey line", "sum(digit(r1c1)) == 3")
    button(page, "Use this rule").click()
    expect(page.locator(".sentence [role=alert] pre")).to_contain_text("^")
    write(page, "Every grey line", EVEN_FORMULA)
    button(page, "Use this rule").click()
    expect_verdict(page, "Valid under your formulas")
    assert downloaded(page, "Download the rules file").path().read_text() == EVEN_RULES
    page.reload()
    expect_verdict(page, "Valid under your formulas")
    button(page, "Options (1 in use)").click()
    button(page, "Clear the options").click()
    button(page, "Check").click()
    expect_verdict(page, "Undecided")


def test_dismissing_sentences(page):
    check(page, link("Normal sudoku rules apply. The moon is full. Owls hoot twice."), "Undecided")
    go_to(page, "Rules")
    moon, owls = (page.get_by_role("form", name=name) for name in ("The moon", "Owls"))
    write(page, "Owls", "half a thought")
    moon.get_by_role("button", name="Dismiss").click()
    expect(moon).to_contain_text("Dismissed")
    expect(owls.get_by_role("textbox")).to_have_value("half a thought")
    owls.get_by_role("button", name="Dismiss").click()
    expect_verdict(page, "Valid under your formulas")
    moon.get_by_role("button", name="Undo").click()
    expect_verdict(page, "Undecided")


def test_the_audit_shows_each_clue(page):
    check(page, SMALL, "Valid")
    panel = go_to(page, "Audit")
    button(page, "Run the audit").click()
    panel.locator("section", has_text="Not needed:").get_by_role("button", name="r1c1").click()
    expect(panel.get_by_role("img")).to_have_accessible_name("A 4x4 puzzle; marked: r1c1")
    button(page, "the whole rule").click()
    expect(panel.get_by_role("img")).to_have_accessible_name(re.compile("filled in; marked"))
    check(page, TWO_SOLUTIONS, "Invalid")
    expect(go_to(page, "Audit").get_by_role("img")).to_have_count(0)


def test_stepping_through_hints(page):
    steps = setterkit.steps(setterkit.read(SMALL)).steps
    check(page, SMALL, "Valid")
    panel = go_to(page, "Hints")
    button(page, "Show the first hint").click()
    expect(button(page, "Next hint")).to_be_focused()
    for index, action in ((0, None), (1, "Next hint"), (2, "Next hint"), (1, "Previous")):
        if action:
            button(page, action).click()
        expect(panel.locator(".step:visible")).to_contain_text(steps[index].reason)
        expect(panel.get_by_role("img")).to_have_accessible_name(re.compile(f"marked: {steps[index].cell}$"))
        expect(panel.locator("svg text")).to_have_count(8 + index + 1)
    panel.get_by_role("slider").press("End")
    expect(panel.locator(".step:visible")).to_contain_text("Solved in 8 steps.")
    expect(panel.locator("svg text")).to_have_count(16)
    expect(button(page, "Next hint")).to_be_disabled()
    panel.get_by_text("partly filled").click()
    panel.get_by_label("One line a row").fill(SMALL.replace(".", "2", 1))
    button(page, "Show the first hint").click()
    expect(panel.locator(".step:visible")).to_contain_text("Step 1 of 7")
    button(page, "Next hint").click()
    panel.get_by_label("Mark every cell").check()
    expect(panel.get_by_role("img")).to_have_accessible_name(re.compile("marked: r.c., r.c."))
    expect(panel.locator("svg text")).to_have_count(8 + 1 + 2)
    panel.get_by_label("One line a row").fill(SMALL.replace(".", "4", 1))
    button(page, "Show the first hint").click()
    expect(panel).to_contain_text("The answer has 1 mistake.")
    expect(panel.get_by_role("img")).to_have_accessible_name(re.compile("marked: .*r1c2"))


def test_generating_a_puzzle(page):
    button(page, "Generate").click()
    form = page.locator("#generate")
    form.get_by_label("Kind").select_option("binary")
    expect(form.get_by_label("Size")).to_have_value("10")
    form.get_by_label("Size").select_option("6")
    form.get_by_label("Difficulty").select_option("easy")
    form.get_by_label("Seed").fill("7")
    button(page, "Make a puzzle").click()
    expect_verdict(page, "Valid")
    expect(page.locator("#heading h2")).to_have_text("Easy binary, seed 7")
    assert setterkit.read(page.input_value("#source")).givens == setterkit.generate("binary", 6, "easy", 7).givens


def test_a_slow_check_blocks_nothing_and_stop_ends_its_process(page, monkeypatch):
    has_ended, end = Event(), pool._Worker.end

    def ending(worker):
        status = end(worker)
        has_ended.set()
        return status

    monkeypatch.setattr(pool._Worker, "end", ending)
    page.fill("#source", ENDLESS)
    button(page, "Check").click()
    go_to(page, "Convert").get_by_label("Convert to").select_option("json")
    expect(page.get_by_label("The converted puzzle")).to_have_value(re.compile(r'"title": "Pigeons"'))
    has_ended.clear()
    page.locator("#check").get_by_role("button", name="Stop").click()
    expect(page.locator("#check [role=alert]")).to_have_text("Stopped.")
    expect(button(page, "Check again")).to_be_focused()
    assert has_ended.wait(30)


def test_a_strangers_markup_stays_text(page):
    label = {"center": [0.5, 1.5], "width": 0.5, "height": 0.5, "text": MARKUP}
    check(page, link(f"Normal sudoku rules apply.\n\n{MARKUP}", MARKUP, overlays=[label]), "Undecided")
    expect(page.locator("#heading h2")).to_have_text(MARKUP)
    go_to(page, "Rules").get_by_role("button", name="Dismiss").click()
    expect(page.locator(".sentence.valid blockquote")).to_contain_text(MARKUP.partition("<i>")[0])
    go_to(page, "Convert").get_by_label("Convert to").select_option("json")
    expect(page.get_by_label("The converted puzzle")).to_have_value(re.compile('"title": "<img src=x'))
    page.fill("#source", MARKUP)
    button(page, "Check").click()
    expect(page.locator("#open [role=alert]")).to_contain_text(MARKUP)
    expect(page.locator("img, i")).to_have_count(0)


def test_it_works_from_the_keyboard(page):
    def press(*keys):
        for key in keys:
            page.keyboard.press(key)

    expect(page.locator("#source")).to_be_focused()
    page.keyboard.type(SMALL)
    press("Control+Enter")
    expect_verdict(page, "Valid")
    press("Tab", "Tab", "Tab", "Enter")
    expect(page.locator("details svg")).to_be_visible()
    press("Shift+Tab", "End", "ArrowRight", "ArrowLeft", "ArrowLeft")
    expect(page.get_by_role("tab", selected=True)).to_have_text("Audit")
    press("Tab", "Enter")
    expect(page.get_by_role("heading", name="Not needed")).to_be_visible()


@pytest.mark.parametrize("source", [TWO_SOLUTIONS, link("x" * 200, "W" * 80)], ids=["pair", "long-words"])
def test_nothing_is_wider_than_a_phone(page, source):
    page.set_viewport_size({"width": 340, "height": 700})
    for name in ("Generate", "Options"):
        button(page, name).click()
    check(page, source, re.compile("."))
    expect(page.get_by_role("tab")).to_have_count(6)
    for tab in page.get_by_role("tab").all():
        tab.click()
        expect(page.locator(".progress:visible")).to_have_count(0)
        assert page.evaluate("document.documentElement.scrollWidth") <= 340
