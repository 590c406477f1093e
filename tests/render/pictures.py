"""Ways to look at a picture in a test."""

import json
import struct
import zlib
from xml.etree import ElementTree

import resvg_py

import setterkit
from setterkit.formats import lzstring


def elements(svg, name=None):
    found = [(node.tag.partition("}")[2], node) for node in ElementTree.fromstring(svg).iter()]
    return [node for tag, node in found if name in (None, tag)]


def texts(svg):
    return [node.text for node in elements(svg, "text")]


def view(svg):
    return [int(part) for part in ElementTree.fromstring(svg).get("viewBox").split()]


def colour_at(svg, row, col):
    """Return the rendered colour at a point, in cells from the grid's top left corner."""
    root = ElementTree.fromstring(svg)
    root.attrib |= {"viewBox": f"{col * 64 - 0.25} {row * 64 - 0.25} 0.5 0.5", "width": "1", "height": "1"}
    png = resvg_py.svg_to_bytes(svg_string=ElementTree.tostring(root, "unicode"), skip_system_fonts=True)
    # No filter changes the first pixel of a PNG.
    return "#" + zlib.decompressobj().decompress(png[png.index(b"IDAT") + 4 :])[1:4].hex()


def png_size(png):
    assert png.startswith(b"\x89PNG")
    return struct.unpack(">II", png[16:24])


def sudokupad(size=4, **parts):
    """Return the puzzle of a SudokuPad link with these parts."""
    document = {"id": "ours", "cells": [[{} for _ in range(size)] for _ in range(size)]} | parts
    return setterkit.read(f"https://sudokupad.app/scl{lzstring.compress(json.dumps(document))}", on_warning=print)
