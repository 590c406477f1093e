"""What a setter does on the page."""

from playwright.sync_api import expect


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def check(page, source, verdict):
    page.fill("#source", source)
    button(page, "Check").click()
    expect_verdict(page, verdict)


def expect_verdict(page, verdict):
    expect(page.locator(".verdict strong")).to_have_text(verdict)


def go_to(page, name):
    page.get_by_role("tab", name=name).click()
    return page.get_by_role("tabpanel")


def card(page, words):
    return page.get_by_role("form", name=words)


def write(page, words, text, way="As a formula"):
    """Choose the sentence that has these words, and type in its box."""
    card(page, words).get_by_role("button", name=words).click()
    card(page, words).get_by_label(way).check()
    card(page, words).get_by_label("The rule", exact=True).fill(text)


def downloaded(page, name):
    with page.expect_download() as waiting:
        button(page, name).click()
    return waiting.value


def drop(page, files):
    transfer = page.evaluate_handle(
        """files => {
            const transfer = new DataTransfer();
            for (const [name, text] of Object.entries(files)) transfer.items.add(new File([text], name));
            return transfer;
        }""",
        files,
    )
    page.dispatch_event("footer", "drop", {"dataTransfer": transfer})
