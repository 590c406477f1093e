// Tabs, buttons and the keyboard.

const LINK = /^\s*[^\s/]+\/\S+\s*$/;
const tabs = all("[role=tab]");

const selectedTab = () => tabs.find((tab) => tab.getAttribute("aria-selected") === "true");

function selectTab(chosen) {
  for (const tab of tabs) {
    tab.setAttribute("aria-selected", tab === chosen);
    tab.tabIndex = tab === chosen ? 0 : -1;
    byId(tab.getAttribute("aria-controls")).hidden = tab !== chosen;
  }
  store("resumed", chosen.id === "rules-tab" ? shown.source : null);
  if (chosen.id === "rules-tab") enterRulesTab();
  const form = byId(chosen.getAttribute("aria-controls")).querySelector("[data-automatic]");
  if (form && !running.has(form) && !byId(form.dataset.result).hasChildNodes()) form.requestSubmit();
}

function goToTab(tab) {
  selectTab(tab);
  tab.focus();
}

function toggle(button) {
  const drawer = byId(button.getAttribute("aria-controls"));
  drawer.hidden = !drawer.hidden;
  button.setAttribute("aria-expanded", !drawer.hidden);
  if (!drawer.hidden) drawer.querySelector("select, input").focus();
}

async function copy(button) {
  button.dataset.label ??= button.textContent;
  try {
    await navigator.clipboard.writeText(JSON.parse(button.dataset.copy));
    button.textContent = "Copied";
  } catch {
    button.textContent = "Not allowed: select the text, and copy it";
  }
  setTimeout(() => (button.textContent = button.dataset.label), 2500);
}

function showStep() {
  const steps = all(".step");
  const current = byId("step").valueAsNumber - 1;
  steps.forEach((step, index) => (step.hidden = index !== current));
  for (const button of all("[data-step]")) button.setAttribute("aria-disabled", !steps[current + Number(button.dataset.step)]);
  const moves = steps.slice(0, current + 1).map((step) => JSON.parse(step.dataset.move));
  const grounds = byId("mark-used").checked ? JSON.parse(steps[current].dataset.grounds) : [];
  draw(byId("stepper"), { ...shown, ...extrasOf(byId("stepper")), moves, grounds });
}

function takeStep(button) {
  byId("step").stepUp(Number(button.dataset.step));
  showStep();
}

function offerSizes() {
  const { sizes, usual } = byId("generated-kind").selectedOptions[0].dataset;
  const options = sizes.split(" ").map((size) => new Option(`${size} × ${size}`, size, false, size === usual));
  byId("generated-size").replaceChildren(...options);
}

// The tabs never disagree with the box that is ticked.
function ignoreUnread(ignore_unread) {
  if (running.has(openForm)) openPuzzle();
  if (byId("puzzle").hidden) return;
  shown = { ...shown, ignore_unread };
  forgetResults();
  selectTab(selectedTab());
  byId("report-result").replaceChildren();
  byId("check").requestSubmit();
}

function clearOptions() {
  fill(openForm, { kind: "", rules_text: "", rules_file: "", ignore_unread: false });
  keepFields();
  reopen();
}

function borrow({ rules_text, added_file }) {
  if (!byId("rules_text").value.trim()) byId("rules_text").value = rules_text;
  reopen({ added_file });
}

function download(button) {
  const bytes = Uint8Array.from(atob(button.dataset.content), (character) => character.charCodeAt(0));
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = button.dataset.download;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (!button) return;
  if (tabs.includes(button)) selectTab(button);
  else if (button.hasAttribute("aria-expanded")) toggle(button);
  else if ("tab" in button.dataset) goToTab(byId(button.dataset.tab));
  else if ("stop" in button.dataset) running.get(button.form)?.abort();
  else if ("step" in button.dataset) takeStep(button);
  else if ("copy" in button.dataset) copy(button);
  else if ("download" in button.dataset) download(button);
  else if ("borrow" in button.dataset) borrow(JSON.parse(button.dataset.borrow));
  else if (button.id === "choose") byId("file").click();
  else if (button.id === "clear") clearOptions();
});

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (tabs.includes(target) && !event.altKey) {
    const here = tabs.indexOf(target);
    const there = { ArrowLeft: here - 1, ArrowRight: (here + 1) % tabs.length, Home: 0, End: -1 }[key];
    if (there === undefined) return;
    event.preventDefault();
    goToTab(tabs.at(there));
  } else if (key === "Enter" && target.matches("textarea")) {
    // Enter alone checks a link, but starts a new line in a grid or a formula.
    const isLink = target.id === "source" && LINK.test(target.value);
    if (!(event.ctrlKey || event.metaKey || (isLink && !event.shiftKey))) return;
    event.preventDefault();
    target.form.requestSubmit();
  }
});

document.addEventListener("change", (event) => {
  if (event.target.matches("[data-automatic] *")) event.target.form.requestSubmit();
  else if (event.target.id === "ignore_unread") ignoreUnread(event.target.checked);
});

document.addEventListener("input", (event) => {
  if (event.target.closest("#stepper")) showStep();
});

byId("generated-kind").addEventListener("change", offerSizes);
offerSizes();
