"""Sun & Moon: a balanced binary grid with no three alike in a line. puzz.link does not have it."""

from setterkit.genres.kit.genre import Genre, InProse
from setterkit.rules.binary import Balance, NoThree
from setterkit.rules.pairs import Equal, Unequal

GENRE = Genre(
    id="sun-moon",
    names=("Sun & Moon", "Suns and Moons"),
    rules=(NoThree(), Balance()),
    clues=(Equal, Unequal),
    digits=lambda _: (0, 1),
    reading=InProse(
        aim="Fill each cell with a sun, written as 1, or a moon, written as 0.",
        words={
            NoThree: "No three suns, and no three moons, stand side by side in a row or column.",
            Balance: "Each row and column has as many suns as moons.",
            Equal: "Two cells with = between them are both suns or both moons.",
            Unequal: "Two cells with × between them are one sun and one moon.",
        },
        symbols=dict.fromkeys("☀☼🌞", 1) | dict.fromkeys("☾☽🌙🌛🌜", 0),
    ),
)
