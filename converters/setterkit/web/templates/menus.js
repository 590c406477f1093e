// A rule as a row of menus. The server says what they offer, and turns the choices into a formula.

const TITLES = {
  rule: "Which marks or cells", claim: "What holds", test: "What holds", ending: "How it compares", outcome: "How it compares",
  cells: "Which cells", filter: "Which of them", cell: "Which cell", kind: "What the cell is", relation: "How the two relate",
  amount: "What is measured", term: "Which number", parts: "Which parts", marks: "Which marks", barriers: "Which marks",
  way: "Which line", gap: "How much",
};
const BOXES = {
  number: ["The number", "10"], numbers: ["The numbers", "1, 2, 3"], number_groups: ["The sets", "1, 2, 3; 4, 5, 6"],
  one_cell: ["The cell", "click the picture"], cell_groups: ["The cells", "click the picture"],
  name: ["The name", "one word"], names: ["The colours", "red, green, blue"], letters: ["The letters", "ABC"],
};
// These have no likely default, so they start blank, and nothing is tried until they are chosen.
const BLANK = ["claim", "test"];
let menus = null;

function made(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

const choicesIn = (element) => all("select, input", element).map((control) => control.value);

function boxFor(menu, value = "") {
  const [ariaLabel, placeholder] = BOXES[menu];
  const box = made("input", { type: "text", className: menu, ariaLabel, placeholder, value, autocapitalize: "off" });
  if (menu !== "cell_groups") return [box];
  const next = made("button", { type: "button", className: "chip" }, "Next group");
  next.addEventListener("click", () => {
    box.value = box.value.replace(/[\s;]*$/, "; ");
    box.focus();
  });
  return [box, next];
}

function selectFor(menu, options) {
  const select = made("select", { ariaLabel: TITLES[menu] });
  if (BLANK.includes(menu)) select.append(new Option("choose what holds…", ""));
  let parent = select;
  for (const { group, words, key } of options) {
    if (group && parent.label !== group) parent = select.appendChild(made("optgroup", { label: group }));
    parent.append(new Option(words, key));
  }
  return select;
}

// As Hole.kept on the server, with what the hole gives.
function namesWithin({ gives, hides }, names) {
  const outer = names.filter((name) => hides.includes(name) && name in menus.outer).map((name) => menus.outer[name]);
  return [...names.filter((name) => !hides.includes(name)), ...outer, ...gives];
}

// Takes its own choice from the front of `choices`, and then those of its holes.
function partFor(menu, names, choices) {
  const part = made("span", { className: "part" });
  part.dataset.menu = menu;
  if (menu in BOXES) {
    part.append(...boxFor(menu, choices.shift()));
    return part;
  }
  const options = menus.options[menu].filter((option) => option.needs.every((name) => names.includes(name)));
  const select = part.appendChild(selectFor(menu, options));
  const wanted = choices.shift();
  if (options.some((option) => option.key === wanted)) select.value = wanted;
  else if (wanted) choices.length = 0; // the rest belonged to it
  let holes = [];

  function fillHoles(choicesFor) {
    const option = options.find((one) => one.key === select.value);
    holes = (option?.holes ?? []).map((hole) => ({ ...hole, part: partFor(hole.menu, namesWithin(hole, names), choicesFor(hole)) }));
    while (select.nextSibling) select.nextSibling.remove();
    for (const hole of holes) part.append(...(hole.caption ? [made("span", { className: "caption" }, hole.caption)] : []), hole.part);
  }

  fillHoles(() => choices);
  select.addEventListener("input", () => {
    // What was chosen further on stays, where it still has a place.
    const old = [...holes];
    fillHoles(({ menu }) => {
      const place = old.findIndex((hole) => hole.menu === menu);
      return place < 0 ? [] : choicesIn(old.splice(place, 1)[0].part);
    });
  });
  return part;
}

function addRule(card, choices) {
  const list = card.querySelector(".menus");
  const subjects = menus.options.rule;
  const named = subjects.find((option) => option.marks && option.marks === JSON.parse(card.dataset.marks));
  const row = list.appendChild(made("div", {}, partFor("rule", menus.given, choices ?? (named ? [named.key] : []))));
  if (row === list.firstChild) return row;
  const remove = row.appendChild(made("button", { type: "button", className: "chip" }, "Remove this rule"));
  remove.addEventListener("click", () => {
    row.remove();
    card.querySelector("[data-further]").focus();
    list.dispatchEvent(new Event("input", { bubbles: true }));
  });
  return row;
}

// One list of choices for each rule.
const menusOf = (card) => all(".menus > div", card).map(choicesIn);

function showMenus(card, rules = []) {
  card.querySelector(".menus").replaceChildren();
  for (const choices of rules.length ? rules : [null]) addRule(card, choices && [...choices]);
}
