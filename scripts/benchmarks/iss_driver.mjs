// Keeps a copy of Interactive Sudoku Solver loaded, and answers one JSON request a line.
import { createInterface } from 'node:readline';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const load = (path) => import(pathToFileURL(join(process.argv[2], path)).href);
const { buildSolver, findPuzzle } = await load('tools/lib/puzzle_runner.js');
const { SudokuParser } = await load('js/sudoku_parser.js');
const { DISPLAYED_EXAMPLES, resolvePuzzleConfig } = await load('data/example_puzzles.js');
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
  return described(input);
}

function described(input) {
  const root = SudokuParser.parseText(input);
  const { geometry } = buildSolver(input);
  const cellName = (id) => {
    const place = id.startsWith('CC') ? geometry.makeCellIdFromIndex(id.slice(2) - 1) : id;
    const { row, col } = geometry.parseCellId(place);
    return `r${row + 1}c${col + 1}`;
  };
  const constraints = [...root.toMap().values()].flat().map((one) => ({
    type: one.type,
    cells: one.getCells(geometry).map(cellName),
    value: one.sum ?? one.value ?? one.values ?? one.direction ?? one.difference ?? one.offset ?? one.numSets ?? null,
    arms: one.expandedArms?.(geometry).map((arm) => arm.map(cellName)),
    regionCells: (one.expandedRegionCells?.(geometry) ?? one.cells?.filter((id) => id.startsWith('CC')))?.map(cellName),
  }));
  return { text: input, size: geometry.numRows, constraints };
}

// The puzzles with chaos construction that ISS holds as text. Its region cells are given as the cells they lie on.
function chaos() {
  const examples = DISPLAYED_EXAMPLES.concat(...Object.values(collections).filter(Array.isArray));
  const texts = new Map(
    examples.filter((one) => one.input?.includes?.('.ChaosConstruction')).map((one) => [one.name, one.input]),
  );
  return { puzzles: [...texts].map(([name, text]) => ({ name, ...described(text) })) };
}

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  try {
    console.log(JSON.stringify({ solve, puzzle, chaos }[request.do](request)));
  } catch (error) {
    console.log(JSON.stringify({ error: String(error) }));
  }
}
