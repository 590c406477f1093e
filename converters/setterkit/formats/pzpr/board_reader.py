"""From a board to a puzzle, with its answer and what it takes to write the same board again."""

from msgspec import structs

from setterkit.errors import OnWarning
from setterkit.formats.losses import CUT_SHORT
from setterkit.formats.pzpr import query
from setterkit.formats.pzpr.answers import read_answer
from setterkit.formats.pzpr.misdrawn import MisdrawnPuzzle
from setterkit.formats.pzpr.nearest_genre import problem_on, usual_fit
from setterkit.genres.kit.genre import Genre
from setterkit.genres.kit.pzpr_board import PzprBoard
from setterkit.layers import format_answer
from setterkit.puzzle import Puzzle, given_values


def to_puzzle(genre: Genre, board: PzprBoard, warn: OnWarning) -> Puzzle:
    puzzle = problem_on(genre, board)
    grid = puzzle.grid
    for translator in genre.pzpr.translators:
        for message in translator.warnings(grid):
            warn(message)
    extras = dict(puzzle.extras.get("pzpr", {}))
    # What changes no rule, such as a wall that ends inside a room, would otherwise be lost on the way back.
    spelling = query.write(genre, board, with_variant=False)
    usual = usual_fit(puzzle)
    if spelling != query.write(usual.genre, usual.board, with_variant=False):
        extras["spelling"] = spelling
    if board.is_cut_short:
        extras["cut_short"] = True
        puzzle = structs.replace(puzzle, unread=(*puzzle.unread, CUT_SHORT))
    puzzle = structs.replace(puzzle, extras={"pzpr": extras} if extras else {})
    answer, stray_marks = read_answer(genre, board, grid, given_values(puzzle))
    if stray_marks:
        warn(f"{stray_marks[0].message}, so it was left out")
        return MisdrawnPuzzle(**structs.asdict(puzzle), stray_marks=tuple(stray_marks))
    return structs.replace(puzzle, solution=format_answer(grid, answer))
