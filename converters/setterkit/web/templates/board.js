// The draft's grid. A click or a key becomes the same words that `setterkit edit` takes.

const toolsForm = byId("draft-tools");
const boardOverlay = byId("board-overlay");
const NEAR_AN_EDGE = 0.22; // in cells
const NEXT_SHADE = { open: "shaded", shaded: "unshaded" };
let cursor = [1, 1];
let picked = []; // the cells of the dot, cage or line in the making
let candidates = {}; // by layer and cell, while they are known exactly

const tool = () => toolsForm.elements.tool.value;
const nameOf = ([row, col]) => `r${row}c${col}`;
const isOnGrid = ([row, col]) => row >= 1 && col >= 1 && row <= draft.size[0] && col <= draft.size[1];
const inReadingOrder = (cells) => [...cells].sort((one, other) => one[0] - other[0] || one[1] - other[1]);

function describeCursor() {
  const name = nameOf(cursor);
  const spoken = (token) => ({ S: "shaded", U: "unshaded" })[token] ?? token;
  const parts = Object.keys({ ...draft.givens, ...candidates }).flatMap((layer) => {
    const [given, possible] = [draft.givens[layer]?.[name], candidates[layer]?.[name]];
    if (given) return [`given ${given}`];
    return possible ? [`${possible.length > 1 ? "can" : "must"} be ${possible.map(spoken).join(", ")}`] : [];
  });
  if (picked.length) parts.push(`picked ${picked.map(nameOf).join(" ")}`);
  byId("board-status").textContent = [name, parts.join("; ")].filter(Boolean).join(": ");
}

function paintBoard() {
  byId("draft-picture").firstElementChild.append(boardOverlay);
  const middles = picked.map(([row, col]) => `${(col - 0.5) * CELL} ${(row - 0.5) * CELL}`);
  byId("board-picked").setAttribute("d", cellsPath(picked.map(nameOf)));
  byId("board-route").setAttribute("d", tool() === "line" && picked.length ? `M${middles.join("L")}` : "");
  byId("board-cursor").setAttribute("d", cellsPath([nameOf(cursor)]));
  describeCursor();
}

function showTool() {
  for (const part of all("[data-tools]")) part.hidden = !part.dataset.tools.split(" ").includes(tool());
}

// Offers the tools that the draft's rules have a use for.
function fitBoard() {
  for (const radio of toolsForm.elements.tool) {
    const isUseful = radio.value === "shade" ? draft.has_shading : radio.value === "line" || radio.value === "cage" || draft.digits.length > 0;
    radio.disabled = radio.parentElement.hidden = !isUseful;
  }
  if (!toolsForm.querySelector("[name=tool]:checked:enabled")) toolsForm.querySelector("[name=tool]:enabled").checked = true;
  const keys = [...draft.digits, "Clear"];
  if (keys.join("") !== byId("keypad").textContent) {
    const keyFor = (text) => made("button", { type: "button", onclick: () => (text === "Clear" ? clearCell() : setDigit(text)) }, text);
    byId("keypad").replaceChildren(...keys.map(keyFor));
  }
  if (![cursor, ...picked].every(isOnGrid)) [cursor, picked] = [[1, 1], []];
  showTool();
  paintBoard();
}

// Each of these decides only when its turn comes, since earlier clicks may still be on their way.
function setDigit(digit) {
  const cell = nameOf(cursor);
  change(toolsForm, () => ({ [draft.givens.digits?.[cell] === digit ? "remove" : "add"]: [`digits ${cell}=${digit}`] }));
}

function clearCell() {
  const cell = nameOf(cursor);
  const layers = tool() === "shade" ? ["shading", "digits"] : ["digits", "shading"];
  change(toolsForm, () => {
    const layer = [...layers, ...Object.keys(draft.givens)].find((one) => draft.givens[one]?.[cell]);
    return layer && { remove: [`${layer} ${cell}`] };
  });
}

function cycleShade() {
  const cell = nameOf(cursor);
  change(toolsForm, () => {
    const next = NEXT_SHADE[draft.givens.shading?.[cell] ?? "open"];
    return next ? { add: [`shading ${cell}=${next}`] } : { remove: [`shading ${cell}`] };
  });
}

function toggleDot(cells) {
  const [kind, edge] = [tool(), inReadingOrder(cells).map(nameOf).join(" ")];
  picked = [];
  change(toolsForm, () => {
    const there = draft.signs[edge];
    return { remove: there ? [`${there} ${edge}`] : [], add: there === kind ? [] : [`${kind} ${edge}`] };
  });
}

// A line goes straight or diagonally to a cell further off.
function routeTo([row, col]) {
  const [lastRow, lastCol] = picked.at(-1) ?? [row, col];
  const [down, right] = [row - lastRow, col - lastCol];
  const length = Math.max(Math.abs(down), Math.abs(right));
  if (!length || (down && right && Math.abs(down) !== Math.abs(right))) return [[row, col]];
  return Array.from({ length }, (_, step) => [lastRow + ((step + 1) * down) / length, lastCol + ((step + 1) * right) / length]);
}

function useTool() {
  const isHere = (cell) => nameOf(cell) === nameOf(cursor);
  const last = picked.at(-1);
  if (tool() === "shade") cycleShade();
  else if (tool() === "cage") picked = picked.some(isHere) ? picked.filter((cell) => !isHere(cell)) : [...picked, cursor];
  else if (tool() === "line") picked = last && isHere(last) ? picked.slice(0, -1) : [...picked, ...routeTo(cursor)];
  else if (tool() !== "digit") {
    if (last && Math.abs(last[0] - cursor[0]) + Math.abs(last[1] - cursor[1]) === 1) toggleDot([last, cursor]);
    else picked = last && isHere(last) ? [] : [cursor];
  }
}

function finishPicking(verb) {
  if (tool() !== "cage" && tool() !== "line") return;
  if (verb === "add" && !picked.length) return complain(toolsForm, `Click the cells of the ${tool()} first.`);
  const { total, line } = toolsForm.elements;
  const kind = verb === "remove" ? tool() : tool() === "line" ? line.value : `cage${total.value && ` total=${total.value}`}`;
  const entry = `${kind} ${(picked.length ? picked : [cursor]).map(nameOf).join(" ")}`;
  [picked, total.value] = [[], ""];
  change(toolsForm, () => ({ [verb]: [entry] }));
  paintBoard();
}

byId("board").addEventListener("click", ({ clientX, clientY }) => {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(boardOverlay.getScreenCTM().inverse());
  const cell = [Math.ceil(y / CELL), Math.ceil(x / CELL)];
  if (!isOnGrid(cell)) return;
  cursor = cell;
  const [down, right] = [y / CELL - cell[0] + 0.5, x / CELL - cell[1] + 0.5]; // from the cell's middle
  const beyond = Math.abs(down) > Math.abs(right) ? [cell[0] + Math.sign(down), cell[1]] : [cell[0], cell[1] + Math.sign(right)];
  const isOnEdge = Math.max(Math.abs(down), Math.abs(right)) > 0.5 - NEAR_AN_EDGE && isOnGrid(beyond);
  if (tool().endsWith("-dot") && isOnEdge && !picked.length) toggleDot([cell, beyond]);
  else useTool();
  paintBoard();
});

byId("board").addEventListener("keydown", (event) => {
  const { key } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const step = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[key];
  const next = step && [cursor[0] + step[0], cursor[1] + step[1]];
  if (next) cursor = isOnGrid(next) ? next : cursor;
  else if (tool() === "cage" && picked.length && /^[0-9]$/.test(key)) toolsForm.elements.total.value += key;
  else if (draft.digits.includes(key)) setDigit(key);
  else if (key === " ") useTool();
  else if (key === "Enter") finishPicking("add");
  else if (key === "Escape") [picked, toolsForm.elements.total.value] = [[], ""];
  else if (key !== "Delete" && key !== "Backspace") return;
  else if (tool() === "cage" || tool() === "line") finishPicking("remove");
  else clearCell();
  event.preventDefault();
  paintBoard();
});

toolsForm.addEventListener("change", ({ target }) => {
  if (target.name !== "tool") return;
  picked = [];
  complain(toolsForm, "");
  showTool();
  paintBoard();
});
byId("draft-remove").addEventListener("click", () => finishPicking("remove"));
