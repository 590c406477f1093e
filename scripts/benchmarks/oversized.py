"""Inputs that are past a limit, each as costly as the other limits allow."""

import json
import zlib
from base64 import b32hexencode, b64encode
from collections.abc import Iterator
from itertools import count, islice
from string import ascii_lowercase, ascii_uppercase, digits
from typing import Any, NamedTuple

import setterkit
from scripts.benchmarks.growing import DOT, THERMOMETER, WHISPER, disc, stroke, sudokupad
from scripts.benchmarks.large_grids import ONE_ROOM, document
from setterkit.formats import lzstring
from setterkit.formats.penpa import link as penpa

_BASE64 = f"{ascii_uppercase}{ascii_lowercase}{digits}+/"
_HOSTS = {
    "SudokuPad": "https://sudokupad.app/scl",
    "f-puzzles": "https://f-puzzles.com/?load=",
    "SudokuMaker": "https://sudokumaker.app/?puzzle=",
}


class Oversized(NamedTuple):
    title: str
    text: str
    refusal: str
    """Words that the refusal must have."""
    rules_file: str | None = None


def lz_bomb(codes: int) -> str:
    """Return a payload in which each code stands for one letter more than the last."""
    fields = [(0, 2), (ord("a"), 8), *((code, code.bit_length()) for code in islice(count(4), codes))]
    bits = "".join(f"{value:0{width}b}"[::-1] for value, width in fields)
    return "".join(_BASE64[int(bits[start : start + 6].ljust(6, "0"), 2)] for start in range(0, len(bits), 6))


def deflate_bomb(megabytes: int) -> str:
    packer, block = zlib.compressobj(9, wbits=-zlib.MAX_WBITS), b"a" * 2**20
    return b64encode(b"".join(packer.compress(block) for _ in range(megabytes)) + packer.flush()).decode()


def _json(rules: list[Any], side: int = 100, **fields: Any) -> str:
    return json.dumps(document(rules, side, digits=[1, 9], shading=True, regions=ONE_ROOM[:side]) | fields)


def _fpuzzles(side: int = 9, **fields: Any) -> str:
    return json.dumps({"size": side, "grid": [[{}] * side] * side, **fields})


def _sudokumaker(side: int = 9, **fields: Any) -> str:
    puzzle = {"type": "custom", "width": side, "height": side, "cells": [{}] * side**2, "constraints": [], **fields}
    return json.dumps({"formatVersion": "1.5.0", "puzzle": puzzle})


def _penpa(line: int, old: str, new: str) -> str:
    link = setterkit.write(setterkit.read(json.dumps(document([{"type": "sudoku"}], 9, digits=[1, 9]))), "penpa")
    lines = penpa.expanded(penpa.inflate(penpa.parameters(link)["p"], "the puzzle")).split("\n")
    if old not in lines[line]:
        raise RuntimeError(f"a Penpa+ link no longer has {old} in line {line}")
    lines[line] = lines[line].replace(old, new, 1)
    data = penpa.deflate(penpa.abbreviated("\n".join(lines)))
    return f"{penpa.ADDRESS}#m=solve&p={data}"


def inputs() -> Iterator[Oversized]:
    yield Oversized("input length", "1 " * 5_000_001, "10,000,000")
    for app, host in _HOSTS.items():
        yield Oversized(f"{app}: link length", host + "N4Ig" * 2_400_000, "1,000,000")
        yield Oversized(f"{app}: 5 GB of lz-string", host + lz_bomb(100_000), "4,000,000")
    yield Oversized("Penpa+: link length", f"{penpa.ADDRESS}#m=solve&p={'N4Ig' * 2_400_000}", "1,000,000")
    yield Oversized("Penpa+: 500 MB of deflate", f"{penpa.ADDRESS}#m=solve&p={deflate_bomb(500)}", "4,000,000")
    yield Oversized("Penpa+: short forms", f"{penpa.ADDRESS}#m=solve&p={penpa.deflate('z8' * 1_999_000)}", "4,000,000")
    yield from _structures()
    yield from _grids()
    yield from _clues()
    yield from _texts()
    yield from _other_programs()


def _structures() -> Iterator[Oversized]:
    deep, wide = "[" * 400_000 + "]" * 400_000, f"[{'[],' * 1_200_000}0]"
    for title, value, refusal in (("nesting", deep, "40"), ("values", wide, "1,000,000")):
        yield Oversized(f"JSON: {title}", f'{{"extras": {value}}}', refusal)
        yield Oversized(f"SudokuPad: {title}", _HOSTS["SudokuPad"] + lzstring.compress(f"{{l:{value}}}"), refusal)
        yield Oversized(f"Penpa+: {title}", _penpa(3, '"surface":{}', f'"surface":{value}'), refusal)
        yield Oversized(f"pzprv3: {title}", f"pzprv3\nnurikabe\n1\n1\n.\ninfo:{value}", refusal)


def _grids() -> Iterator[Oversized]:
    yield Oversized("JSON: grid", json.dumps(document([], 10**9, shading=True)), "100")
    yield Oversized("JSON: layers", json.dumps(document([], layers=[{"name": f"l{n}"} for n in range(10**5)])), "50")
    yield Oversized("SudokuPad: grid", sudokupad(600, ""), "100")
    yield Oversized("f-puzzles: grid", _fpuzzles(600), "100")
    yield Oversized("SudokuMaker: grid", _sudokumaker(600), "100")
    yield Oversized("Penpa+: grid", _penpa(0, ",9,9,", ",9999,9999,"), "")
    yield Oversized("puzz.link: grid", f"https://puzz.link/p?nurikabe/9999/9999/{'2g' * 4_000_000}", "100")
    yield Oversized("pzprv3: grid", "pzprv3\nnurikabe\n2000\n2000\n" + (". " * 2000 + "\n") * 2000, "100")
    yield Oversized("text: grid", ("1." * 350 + "\n") * 700, "100")
    yield Oversized("text: length", ("1." * 1500 + "\n") * 3000, "500,000")
    yield Oversized("text: lines", "1\n" * 249_000, "10,000")


def _clues() -> Iterator[Oversized]:
    yield Oversized("JSON: rules", _json([{"type": "odd", "cells": ["r1c1"]}] * 240_000), "30,000")
    yield Oversized("JSON: rules, just", _json([{"type": "odd", "cells": ["r1c1"]}] * 30_000), "20,000")
    yield Oversized("SudokuPad: shapes, just", sudokupad(9, DOT, lines=[stroke(0, 0)] * 30_000), "20,000")
    yield Oversized("f-puzzles: shapes, just", _fpuzzles(circle=[{"cells": ["R1C1"]}] * 30_000), "20,000")
    yield Oversized("JSON: coverage", _json([{"type": "room-count", "at": "r1c1", "value": 1}] * 20_000), "500,000")
    yield Oversized("JSON: faults", _json([{"type": "odd", "cells": ["r1c1"]}] * 19_000 + [{"type": "od"}] * 9), "")
    yield Oversized("JSON: shapes", _json([], drawing=[{"shape": "mark", "center": [1, 1]}] * 190_000), "30,000")
    yield Oversized("SudokuPad: shapes", sudokupad(9, DOT, overlays=[{"center": [1, 1]}] * 190_000), "30,000")
    backdrop = disc(49.5, 49.5, 100, rounded=False)
    yield Oversized("SudokuPad: coverage", sudokupad(100, DOT, underlays=[backdrop] * 20_000), "200,000")
    yield Oversized("SudokuPad: pile", sudokupad(9, THERMOMETER, lines=[stroke(0, 0)] * 20_000), "100")
    yield Oversized("f-puzzles: constraints", _fpuzzles(odd=[{"cell": "R1C1"}] * 400_000), "30,000")
    yield Oversized("f-puzzles: cosmetics", _fpuzzles(circle=[{"cells": ["R1C1"]}] * 300_000), "30,000")
    dots = {"type": 200, "clues": [{"value": 1, "edge": 1}] * 300_000}
    yield Oversized("SudokuMaker: constraints", _sudokumaker(constraints=[dots]), "30,000")
    surfaces = json.dumps(dict.fromkeys(range(300_000), 1), separators=(",", ":"))
    yield Oversized("Penpa+: entries", _penpa(3, '"surface":{}', f'"surface":{surfaces}'), "50,000")


def _texts() -> Iterator[Oversized]:
    prose = "Go on. " * 500_000
    yield Oversized("SudokuPad: rules text", sudokupad(9, prose), "50,000")
    yield Oversized("f-puzzles: rules text", _fpuzzles(ruleset=prose), "50,000")
    yield Oversized("SudokuMaker: rules text", _sudokumaker(comment=prose), "50,000")
    yield Oversized("Penpa+: rules text", _penpa(0, "Normal", prose), "50,000")
    lines = [stroke(0, 0, color="#67F067")]
    yield Oversized("statements about one clue", sudokupad(9, WHISPER * 900, lines=lines), "100")
    for title, formula, refusal in (("length", "1+" * 10**6 + "1", "10,000"), ("nesting", "-" * 9000 + "1", "")):
        yield Oversized(f"formula: {title}", _json([{"type": "formula", "formula": formula}]), refusal)
    paths = {"type": "formula", "formula": "disjoint(path(a, b) for a, b in pairs(rows[0]))"}
    yield Oversized("formula: paths", json.dumps(document([paths], 30, digits=[1, 9])), "50")
    yield Oversized("rules file: length", sudokupad(9, DOT), "200,000", "version = 1\n" + "[[sentence]]\n" * 700_000)


def _other_programs() -> Iterator[Oversized]:
    blank = "0" * 81
    bomb = b32hexencode(zlib.compress(b"[" * 10**8)).decode().lower().rstrip("=")
    yield Oversized("sudoku.coach: 100 MB of deflate", f"SCv7_32_{bomb}", "500,000")
    yield Oversized("sudoku.coach: length", "SCv7_32_" + "a" * 9_000_000, "500,000")
    yield Oversized("Solo: length", "3x3:" + "a1" * 240_000, "10,000")
    yield Oversized("Solo: grid", "99x99:a", "31")
    yield Oversized("OpenSudoku: tags", f"<opensudoku>{'<a/>' * 2_000_000}</opensudoku>", "200,000")
    yield Oversized("OpenSudoku: nesting", f"<opensudoku>{'<a>' * 3_000_000}", "200,000")
    yield Oversized("OpenSudoku: field", f'<opensudoku><game data="{"0" * 9_000_000}"/></opensudoku>', "81")
    yield Oversized("SadMan: length", f"[Puzzle]\n{blank}\n" + "[State]\n" * 1_000_000, "500,000")
    yield Oversized("SudoCue: length", "[SDX]\n" + "u4 389 " * 1_300_000, "500,000")
    yield Oversized("HoDoKu: length", f":0000:x:{'+3' * 4_000_000}:::", "500,000")
    yield Oversized("Sudoku Exchange: length", f"https://sudokuexchange.com/play/?s={blank * 100_000}", "200,000")
    yield Oversized("SudokuWiki: length", f"https://www.sudokuwiki.org/sudoku.htm?bd={blank * 100_000}", "200,000")
    yield Oversized("ISS: items", ".Shape~9x9" + ".Thermo~R1C1~R1C2" * 29_000, "20,000")
    yield Oversized("ISS: nesting", ".Shape~9x9" + ".Or" * 19_000, "10")
