"""Puzzles for runs of many, and texts that wreck the worker that reads them."""

import os
import time

UNIQUE, TWO_WAYS = "1.343412.1434321", "..343412..434321"
NINE = "..4....72.5...1.6....57.3..47..5....18......73...67.4...1.36...59.2.....6...1...8"
OPEN_NINE = "123456789" + "." * 72


class Fatal(str):
    def lstrip(self, *_):
        os._exit(9)


class Endless(str):
    def lstrip(self, *_):
        time.sleep(600)


class Faulty(str):
    def lstrip(self, *_):
        raise ZeroDivisionError
