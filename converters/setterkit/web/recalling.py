"""Keep each rules text and rules file with the puzzle that it was written for."""

from typing import NamedTuple

from setterkit.web.jobs import Open
from setterkit.web.likeness import Likeness
from setterkit.web.rules_editing import merged


class Recalled(NamedTuple):
    """What a puzzle is to be read with."""

    rules_text: str
    rules_file: str
    overruled: list[str]
    """The sentences whose entries gave way to those of another file."""


def place_among_earlier(job: Open, likeness: Likeness) -> int | None:
    """Find the same puzzle, or else the latest that this is a new version of."""
    places = [place for place, memo in enumerate(job.earlier) if likeness.is_version_of(memo.likeness)]
    return min(places, key=lambda place: job.earlier[place].likeness != likeness, default=None)


def recalled(job: Open, place: int | None) -> Recalled:
    """Join what was written for the puzzle before, what has been typed since, and a file that is being opened."""
    rules_text, rules_file = (
        ("", "") if place is None else (job.earlier[place].rules_text, job.earlier[place].rules_file)
    )
    if place == 0 and job.rules_file.strip():
        rules_file = ""  # it was in the box, so what is there now is an edit of it
    rules_file, overruled = merged(rules_file, job.rules_file)
    rules_file, overruled_by_file = merged(rules_file, job.added_file)
    return Recalled(job.rules_text if job.rules_text.strip() else rules_text, rules_file, overruled + overruled_by_file)
