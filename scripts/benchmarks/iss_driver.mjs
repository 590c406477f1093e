// Keeps a copy of Interactive Sudoku Solver loaded, and answers one JSON request a line.
import { createInterface } from 'node:readline';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const load = (path) => import(pathToFileURL(join(process.argv[2], path)).href);
const { buildSolver, findPuzzle } = await load('tools/lib/puzzle_runner.js');
const { SudokuParser } = await load('js/sudoku_parser.js');
const { resolvePuzzleConfig } = await load('data/example_puzzles.js');
const collections = await load('data/collections.js');

const cpuSeconds = () => {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
};

function solve({ text, solutions, backtracks }) {
  const [cpuStart, wallStart] = [cpuSeconds(), performance.now()];
  const { internal, geometry } = buildSolver(text);
  const grids = [];
  internal.run({ maxSolutions: solutions, maxBacktracks: backtracks }, (grid) => grids.push(grid.slice()));
  // Process CPU includes the compiler's threads and wall time includes waiting: the smaller is nearer the truth.
  const seconds = Math.min(cpuSeconds() - cpuStart, (performance.now() - wallStart) / 1000);
  const digit = (mask) => 32 - Math.clz32(mask) + geometry.valueOffset;
  return {
    seconds,
    decided: grids.length >= solutions || internal.state === internal.constructor.STATE_EXHAUSTED,
    grids: grids.map((grid) => Array.from(grid.slice(0, geometry.numGridCells), digit)),
  };
}

function puzzle({ collection, index, name }) {
  const { input } = collection ? resolvePuzzleConfig(collections[collection][index]) : findPuzzle(name);
  const root = SudokuParser.parseText(input);
  const geometry = root.getGeometry();
  const cellName = (id) => {
    const { row, col } = geometry.parseCellId(id);
    return `r${row + 1}c${col + 1}`;
  };
  const constraints = [...root.toMap().values()].flat().map((one) => ({
    type: one.type,
    cells: one.getCells(geometry).map(cellName),
    value: one.sum ?? one.value ?? one.values ?? one.direction ?? null,
  }));
  return { text: input, size: geometry.numRows, constraints };
}

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  try {
    console.log(JSON.stringify({ solve, puzzle }[request.do](request)));
  } catch (error) {
    console.log(JSON.stringify({ error: String(error) }));
  }
}
