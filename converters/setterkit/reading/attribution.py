"""Which rules each sentence of a text states, and which of them stand without some other sentences."""

from collections.abc import Collection

from msgspec import structs

from setterkit.marks.mark import Mark, shapes_of
from setterkit.puzzle import Puzzle, SentenceReading, all_shapes
from setterkit.reading.consistency import doubts
from setterkit.reading.formula_marks import margin_of
from setterkit.reading.interpretation import Interpretation
from setterkit.reading.phrase_reader import PhraseReader
from setterkit.reading.sayings.groups import Sum
from setterkit.reading.sayings.shading import GivenShade, HasShade
from setterkit.reading.scene import Scene
from setterkit.reading.statements import Statement
from setterkit.rules import count_by_type
from setterkit.rules.base import Rule


class Attribution:
    """A text read against a puzzle's whole picture with no keyed rules, so that every rule has its sentence."""

    def __init__(self, puzzle: Puzzle, text: str) -> None:
        self._puzzle = puzzle
        self._scene = Scene(
            puzzle.grid, bool(puzzle.grid.boxes), text, shapes=all_shapes(puzzle), margin=margin_of(puzzle)
        )
        self._reader = PhraseReader(self._scene)
        prose = self._reader.prose
        self._statements: dict[str, list[Statement]] = {
            sentence: [] for number, sentence in enumerate(prose.sentences) if number not in prose.unread
        }
        for statement in prose.statements:
            if statement.sentence not in prose.unread:
                self._statements[prose.sentences[statement.sentence]].append(statement)

    def is_read(self, sentence: str) -> bool:
        return sentence in self._statements

    def statements(self, sentence: str) -> list[Statement]:
        return self._statements.get(sentence, [])

    def rules(self, reading: SentenceReading) -> list[Rule]:
        """Return the rules that a sentence was read as. A keyed rule of the same type is not among them."""
        stated = self._stated(reading.sentence, self._reader.read)
        if count_by_type(stated) == reading.rules:
            return stated
        # The phrases do not know pencil rules. A sentence of theirs stands for all the clues of a type.
        counts = count_by_type(self._puzzle.rules)
        return [rule for rule in self._puzzle.rules if counts[rule.type] <= reading.rules.get(rule.type, 0)]

    def _stated(self, sentence: str, read: Interpretation) -> list[Rule]:
        return list(dict.fromkeys(rule for one in self.statements(sentence) for rule in read.rules_of.get(one, ())))

    def standing(self, wanted: Collection[str], without: Collection[str]) -> dict[str, list[Rule]]:
        """Return the rules of those wanted sentences that are certain without some others.

        Each keeps the marks that it had, and what its "they" stood for.
        """
        whole = self._reader.read
        gone = {one for sentence in without for one in self.statements(sentence)}
        # A name whose usual rule the text put otherwise stays a mere name.
        left = {
            sentence: [one for one in own if one in whole.rules_of or not (one.is_implied and one.gives_rules)]
            for sentence, own in self._statements.items()
            if sentence not in without
        }
        while True:
            statements = [one for own in left.values() for one in own]
            read = Interpretation(self._scene, statements, self._marks_of(set(statements), gone), self._reader.shapes)
            failures = read.failures or dict(doubts(statements, read.rules_of, ()))
            if not failures:
                break
            left = {sentence: own for sentence, own in left.items() if failures.keys().isdisjoint(own)}
        own_statements = {one for sentence in wanted for one in left.get(sentence, ())}
        # What others say of the same mark makes one rule with it, which cannot be read in halves.
        entangled = {one for said in read.claims.values() if not own_statements.issuperset(said) for one in said}
        return {
            sentence: [self._with_look(rule, read) for rule in self._stated(sentence, read)]
            for sentence in wanted
            if sentence in left
            and not any(one in entangled or isinstance(one.saying, GivenShade | HasShade) for one in left[sentence])
        }

    def _marks_of(self, statements: set[Statement], gone: set[Statement]) -> list[Mark]:
        """Return the marks that the statements had. A cage's number goes with the sentence that explained it."""
        claims, found = self._reader.read.claims, []
        for mark in self._reader.marks:
            said = claims.get(mark, [])
            if mark.kind == "cage" and any(one in gone and isinstance(one.saying, Sum) for one in said):
                mark = structs.replace(mark, label="")
            if not said or not statements.isdisjoint(said):
                found.append(mark)
        return found

    def _with_look(self, rule: Rule, read: Interpretation) -> Rule:
        look = tuple(self._scene.shapes[index] for index in shapes_of(read.marks_of[rule]))
        return structs.replace(rule, look=look if look or rule.draw(read.grid) else None)
