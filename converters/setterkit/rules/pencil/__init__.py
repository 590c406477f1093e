"""The rules of the pencil puzzles that puzz.link holds: shading, loops and regions."""
