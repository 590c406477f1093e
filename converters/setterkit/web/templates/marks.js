// The picture of the Rules tab: marks are lit, named and called decoration, and cells are picked.

const CELL = 64;
let pickingBox = null; // the box that a click on a cell writes in

const jsonIn = (element, name) => JSON.parse(element?.dataset[name] ?? "[]");

function cellsPath(names) {
  const places = names.map((name) => /^r(\d+)c(\d+)$/i.exec(name)).filter(Boolean);
  const side = CELL - 6;
  return places.map(([, row, col]) => `M${(col - 1) * CELL + 3} ${(row - 1) * CELL + 3}h${side}v${side}h${-side}z`).join("");
}

function light(shapes, faults = []) {
  for (const target of all("#overlay [data-shape]")) target.classList.toggle("lit", shapes.includes(Number(target.dataset.shape)));
  const lines = all("#overlay .stroke.lit").map((line) => line.getAttribute("d"));
  for (const id of ["halo", "lit-lines"]) byId(id).setAttribute("d", lines.join(""));
  byId("faults").setAttribute("d", cellsPath(faults));
}

const lightFor = (element) => light(jsonIn(element, "shapes"), jsonIn(element, "faults"));

function showPicture() {
  const pictures = all("#rules-result .picture");
  const wanted = pictures[byId("lift-fog")?.checked ? 1 : 0];
  for (const picture of pictures) picture.hidden = picture !== wanted;
  wanted.firstElementChild.append(byId("overlay"));
}

function pickInto(box) {
  pickingBox = box;
  byId("picked").setAttribute("d", cellsPath(box?.value.split(/[\s,;]+/) ?? []));
  byId("overlay").closest(".picture").classList.toggle("picking", Boolean(box));
}

function pickCell({ clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(byId("overlay").getScreenCTM().inverse());
  const name = `r${Math.ceil(y / CELL)}c${Math.ceil(x / CELL)}`;
  const groups = pickingBox.matches(".one_cell") ? [""] : pickingBox.value.split(";");
  const cells = groups.pop().split(/[\s,]+/).filter(Boolean);
  const last = cells.includes(name) ? cells.filter((cell) => cell !== name) : [...cells, name];
  pickingBox.value = [...groups.map((group) => group.trim()), last.join(" ")].join("; ");
  pickingBox.dispatchEvent(new Event("input", { bubbles: true }));
}

function showChosenMarks() {
  const [name, marks, at, shapes] = JSON.parse(byId("which-marks").value);
  byId("decorate").dataset.with = JSON.stringify({ marks, at });
  // On a phone the form is below all the cards.
  const toForm = made("button", { type: "button", className: "chip", onclick: () => byId("which-marks").focus() }, "Decoration?");
  byId("mark-name").replaceChildren(name[0].toUpperCase() + name.slice(1), " ", made("code", { className: "tag" }, marks), " ", toForm);
  light(shapes);
}

function chooseKind(chip, single = -1) {
  const { groups, singles } = jsonIn(chip, "kind");
  for (const other of all("[data-kind]")) other.setAttribute("aria-pressed", other === chip);
  byId("which-marks").replaceChildren(...[...groups, ...singles].map((some) => new Option(some[0], JSON.stringify(some))));
  byId("which-marks").selectedIndex = single < 0 ? 0 : groups.length + single;
  byId("decorate").hidden = false;
  complain(byId("decorate"), "");
  showChosenMarks();
}

// A shape may be part of several marks, as a bulb is also a circle. The one with the most shapes is named.
function nameMark(shape) {
  const found = all("[data-kind]").flatMap((chip) => {
    const { singles } = jsonIn(chip, "kind");
    const single = [singles.findIndex((some) => some[3][0] === shape), singles.findIndex((some) => some[3].includes(shape))].find((at) => at >= 0);
    return single === undefined ? [] : [{ chip, single, size: singles[single][3].length }];
  });
  const [best] = found.sort((one, other) => other.size - one.size);
  if (best) chooseKind(best.chip, best.single);
}

byId("rules-result").addEventListener("click", (event) => {
  const { target } = event;
  if (target.closest(".picture") && pickingBox?.checkVisibility()) pickCell(event);
  else if (target.dataset.shape) nameMark(Number(target.dataset.shape));
  else if (target.dataset.kind) chooseKind(target);
});

// On a phone the focus must stay in the box, and out of the picture.
byId("rules-result").addEventListener("mousedown", (event) => event.target.closest(".picking") && event.preventDefault());

for (const name of ["focusin", "input"]) {
  byId("rules-result").addEventListener(name, ({ target }) => {
    if (target.matches("input.one_cell, input.cell_groups")) pickInto(target);
    else if (target.matches("select")) pickInto(target.parentElement.querySelector(":scope > .part > input:is(.one_cell, .cell_groups)"));
    else pickInto(null);
  });
}

byId("rules-result").addEventListener("change", ({ target }) => {
  if (target.id === "which-marks") showChosenMarks();
  else if (target.id === "lift-fog") showPicture();
});
