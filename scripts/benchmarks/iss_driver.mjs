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
  const grids = [];
  const [{ internal, geometry }, seconds] = timed(() => {
    const built = buildSolver(text);
    built.internal.run({ maxSolutions: solutions, maxBacktracks: backtracks }, (grid) => grids.push(grid.slice()));
    return built;
  });
  const digit = (mask) => 32 - Math.clz32(mask) + geometry.valueOffset;
  return {
    seconds,
    decided: grids.length >= solutions || isExhausted(internal),
    grids: grids.map((grid) => Array.from(grid.slice(0, geometry.numGridCells), digit)),
  };
}

function timed(work) {
  const [cpuStart, wallStart] = [cpuSeconds(), performance.now()];
  const result = work();
  // Process CPU includes the compiler's threads and wall time includes waiting: the smaller is nearer the truth.
  return [result, Math.min(cpuSeconds() - cpuStart, (performance.now() - wallStart) / 1000)];
}

const isExhausted = (internal) => internal.state === internal.constructor.STATE_EXHAUSTED;

// ISS's all-possibilities search and its count. Each is null if it runs out of backtracks.
function explore({ text, limit, backtracks }) {
  const [candidates, seconds] = timed(() => {
    const { internal, geometry } = buildSolver(text);
    const run = internal.run.bind(internal);
    internal.run = (_, onSolution) => run({ maxBacktracks: backtracks }, onSolution);
    const counts = internal.solveAllPossibilities([], 1);
    const values = Array.from({ length: geometry.numValues }, (_, value) => value);
    const digitsOf = (_, cell) =>
      values.filter((value) => counts[cell * values.length + value]).map((value) => value + 1 + geometry.valueOffset);
    return isExhausted(internal) ? Array.from({ length: geometry.numGridCells }, digitsOf) : null;
  });
  const [count, countSeconds] = timed(() => {
    const { internal } = buildSolver(text);
    internal.run({ maxSolutions: limit, maxBacktracks: backtracks }, () => {});
    return internal.counters.solutions >= limit || isExhausted(internal) ? internal.counters.solutions : null;
  });
  return { candidates, seconds, count, countSeconds };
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
    console.log(JSON.stringify({ solve, explore, puzzle, chaos }[request.do](request)));
  } catch (error) {
    console.log(JSON.stringify({ error: String(error) }));
  }
}
