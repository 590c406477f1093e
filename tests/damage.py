"""Ways to damage an input: its characters, its words, and the values of the document inside a link."""

import json
import re

from setterkit.formats import lzstring
from setterkit.formats.detection import detect
from setterkit.formats.penpa import link as penpa

CHARACTERS = "0179az.-/+%{}[]\"',:; \n\t\0é²٣😀\ud800_#=()*"
NUMBERS = ["0", "1", "2", "-1", "12", "999", "100001", "9" * 30, "9" * 5000, "1.5", ""]
VALUES = [
    *(None, True, -1, 0, 2, 17, 101, 99_999, 0.5, 10**30, 10**400, 1e300),
    *("", "x", "²", "9" * 5000, "NaN", "r0c0", "r1c1", "R1C1", "R99C99", "\ud800", "#", "shaded", "walls"),
    *([], [[]], [None], [1, 2], [[1, 1], [1, 1]], ["r1c1"], ["R1C1", "R1C1"], [{}], {}, {"a": 1}),
]
LZ_HOSTS = {
    "sudokupad": "https://sudokupad.app/scl",
    "fpuzzles": "https://f-puzzles.com/?load=",
    "sudokumaker": "https://sudokumaker.app/?puzzle=",
}


def with_typos(text, random):
    for _ in range(random.choice([1, 1, 2, 3])):
        start = random.randrange(len(text) + 1)
        if random.random() < 0.25 and (numbers := list(re.finditer(r"[0-9]+", text))):
            number = random.choice(numbers)
            text = text[: number.start()] + random.choice(NUMBERS) + text[number.end() :]
        else:
            text = (
                text[:start] + random.choice(["", *CHARACTERS]) + text[start + random.choice([0, 1, 1, 1, 5, 9999]) :]
            )
    return text


def with_other_words(text, random):
    """Put a few of the text's own words in another place."""
    words = text.split(" ")
    start, source = random.randrange(len(words)), random.randrange(len(words))
    words[start : start + random.choice([0, 1, 2])] = words[source : source + random.choice([0, 1, 3])]
    return " ".join(words)


def with_other_value(value, random):
    if not value or not isinstance(value, list | dict) or random.random() < 0.1:
        if isinstance(value, str) and random.random() < 0.5:
            return with_typos(value, random)
        if type(value) in (int, float) and random.random() < 0.5:
            return random.choice([value + 1, value - 1, -value, value * 10, str(value)])
        return random.choice(VALUES)
    copy = value.copy()
    key = random.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
    if (chance := random.random()) < 0.05:
        del copy[key]
    elif chance < 0.1 and isinstance(copy, list):
        copy.append(copy[key])
    else:
        copy[key] = with_other_value(copy[key], random)
    return copy


def with_other_json(text, random):
    try:
        return json.dumps(with_other_value(json.loads(text), random), separators=(",", ":"))
    except json.JSONDecodeError:
        return with_typos(text, random)


def with_other_content(text, random):
    """Damage what a link or a JSON file holds, and leave its wrapping sound."""
    format, content = detect(text)
    if format in LZ_HOSTS:
        document = lzstring.decompress(content.replace("-", "/"))
        return LZ_HOSTS[format] + lzstring.compress(with_other_json(document, random))
    if format != "penpa":
        return with_other_json(text, random)
    parts = penpa.parameters(content)
    lines = penpa.expanded(penpa.inflate(parts["p"], "the puzzle")).split("\n")
    header, problem = 0, 3
    place = random.choice([header, problem, problem, random.randrange(len(lines))])
    lines[place] = with_other_json(lines[place], random)
    parts["p"] = penpa.deflate(penpa.abbreviated("\n".join(lines)))
    return penpa.ADDRESS + "#" + "&".join(f"{key}={value}" for key, value in parts.items())
