"""Penpa+ links made from the format's arithmetic alone, without the package's writer."""

import json
import zlib
from base64 import b64decode, b64encode
from itertools import pairwise
from urllib.parse import urlsplit

SUDOKU = "Normal sudoku rules apply."


def packed(text):
    return b64encode(zlib.compress(text.encode(errors="replace"), wbits=-15)).decode()


def unpacked(link, key):
    data = dict(part.split("=", 1) for part in urlsplit(link).fragment.split("&"))[key]
    return zlib.decompress(b64decode(data), -15).decode()


class Canvas:
    """Rows and columns count from 1 at the canvas's corner. Each layer is a dict, as in the link."""

    def __init__(self, rows=4, cols=4, margin=0):
        self.rows, self.cols = rows, cols
        self.count = (rows + 4) * (cols + 4)
        self.cells = [
            self.at(row, col)
            for row in range(1 + margin, rows + 1 - margin)
            for col in range(1 + margin, cols + 1 - margin)
        ]
        self.problem = {name: {} for name in ("surface", "number", "numberS", "symbol", "line", "lineE", "cage")}

    def at(self, row, col):
        return (row + 1) * (self.cols + 4) + col + 1

    def vertex(self, row, col):
        """The bottom right corner of a cell."""
        return self.count + self.at(row, col)

    def below(self, row, col):
        return 2 * self.count + self.at(row, col)

    def right_of(self, row, col):
        return 3 * self.count + self.at(row, col)

    def slot(self, row, col, number):
        return 4 * (self.count + self.at(row, col)) + number

    def draw(self, table, points, style):
        self.problem.setdefault(table, {}).update({f"{min(pair)},{max(pair)}": style for pair in pairwise(points)})

    def write(self, row, col, text, style=1, kind="1"):
        self.problem["number"][self.at(row, col)] = [text, style, kind]

    def with_boxes(self, start=0, lines=(2,)):
        """Draw the boxes of a 4x4 sudoku."""
        for line in lines:
            self.draw("lineE", [self.vertex(start + line, start + step) for step in range(5)], 2)
            self.draw("lineE", [self.vertex(start + step, start + line) for step in range(5)], 2)
        return self

    def lines(
        self,
        rules=SUDOKU,
        view="0,1,1",
        kind="square",
        more=None,
        frame="1",
        end="OFF,false",
        source="",
        title="A%2C zZ",
    ):
        header = (
            f"{kind},{self.cols},{self.rows},38,{view},0,0,0,0,0,0,0,0,Title: {title},Author: B,{source},{rules},{end}"
        )
        steps = [after - before for before, after in pairwise([0, *self.cells])]
        parts = {0: header, 1: "[0,0,0,0]", 2: f'["1","2","{frame}"]', 3: self.problem, 5: steps} | (more or {})
        texts = [parts.get(number, "") for number in range(max(parts) + 1)]
        return [text if isinstance(text, str) else json.dumps(text) for text in texts]

    def link(self, *args, check=None, mode="solve", **options):
        return link_of(self.lines(*args, **options), check, mode)


def link_of(lines, check=None, mode="solve"):
    text = "\n".join(lines).replace("z", "zZ").replace('"number"', "zN").replace("null", "zO")
    answer = f"&a={packed(json.dumps(check))}" if check else ""
    return f"https://example.org/penpa-edit/#m={mode}&p={packed(text)}{answer}"
