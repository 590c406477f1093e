"use strict";
// Each form with a data-task sends a job. The server answers with HTML and values, by the id of their element.

const byId = (id) => document.getElementById(id);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const openForm = byId("open");
const running = new Map(); // a form, to the AbortController of its job
let shown = null; // the source and options of the puzzle on the page

function fieldsOf(form) {
  const fields = Object.fromEntries(new FormData(form));
  for (const box of all("input[type=checkbox]", form)) fields[box.name] = box.checked;
  return fields;
}

const extrasOf = (element) => JSON.parse(element?.dataset.with ?? "{}");

function complain(form, message) {
  const place = form.querySelector(".problem");
  const [, words, pointing] = /^([^]*)\n(.*\n *\^+ *)$/.exec(message) ?? [null, message];
  place.textContent = words;
  // A formula's line, with a caret under its fault.
  if (pointing) place.appendChild(document.createElement("pre")).textContent = pointing;
}

function showProgress(form, isBusy) {
  const progress = form.querySelector(".progress");
  if (!progress) return;
  const hadFocus = progress.contains(document.activeElement);
  progress.hidden = !isBusy;
  progress.firstElementChild.textContent = isBusy ? `${form.dataset.doing}…` : "";
  if (hadFocus) [...form.elements, byId("heading")].find((control) => control.offsetParent)?.focus();
}

function stop(form) {
  running.get(form)?.abort();
  running.delete(form);
  showProgress(form, false);
}

// The reply is the last line. Any before it say how far a long job is.
async function lastLine(response, onProgress) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let [rest, reply] = ["", null];
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    const lines = (rest + piece.value).split("\n");
    rest = lines.pop();
    for (const line of lines.map((one) => JSON.parse(one))) {
      if (line.progress) onProgress(line.progress);
      else reply = line;
    }
  }
  return reply ?? JSON.parse(rest);
}

async function post(path, body, type, signal, onProgress) {
  try {
    return await lastLine(await fetch(path, { method: "POST", headers: { "Content-Type": type }, body, signal }), onProgress);
  } catch {
    const silence = "setterkit does not answer. Start it again with `setterkit serve`, and try once more.";
    return { error: signal?.aborted ? "Stopped." : silence };
  }
}

// Returns the reply, or null if there is none to show.
async function ask(form, job) {
  stop(form);
  const controller = new AbortController();
  running.set(form, controller);
  complain(form, "");
  showProgress(form, true);
  const body = JSON.stringify({ task: form.dataset.task, ...job });
  const onProgress = (words) => {
    if (running.get(form) === controller) form.querySelector(".progress > span").textContent = `${words}…`;
  };
  const reply = await post("/job", body, "application/json", controller.signal, onProgress);
  if (running.get(form) !== controller) return null;
  running.delete(form);
  complain(form, reply.error ?? "");
  showProgress(form, false);
  return reply.error ? null : reply;
}

function show(reply) {
  for (const [id, html] of Object.entries(reply.html)) byId(id).innerHTML = html;
  for (const [id, value] of Object.entries(reply.values)) byId(id).value = value;
}

// Nothing that was found for one puzzle may be seen, or arrive, beside another.
function forgetResults() {
  for (const form of all("#puzzle form")) {
    stop(form);
    complain(form, "");
    if (form.dataset.result) byId(form.dataset.result).replaceChildren();
  }
}

// Choices that show the answer are made anew for each puzzle.
function hideSpoilers() {
  const { filled_in, solution } = byId("convert").elements;
  filled_in.checked = false;
  if (solution.value === "proved") solution.value = "stored";
}

function present(reply, fields, tab) {
  shown = fields;
  show(reply);
  restoreDrafts();
  showRulesTab();
  keepFields();
  byId("welcome").hidden = true;
  leaveDraft();
  byId("puzzle").hidden = false;
  selectTab(tab);
  byId("check").requestSubmit();
}

// Opens what the form holds, or what `changes` puts in its place. Returns whether that worked.
async function read(changes, tab) {
  const job = { ...fieldsOf(openForm), ...newWriting(), ...changes };
  const sent = fieldsOf(openForm);
  keepFields();
  forgetResults();
  byId("puzzle").hidden = true;
  const reply = await ask(openForm, { earlier: earlierMemos(), ...job });
  if (!reply) return false;
  const source = reply.long_link ?? job.source;
  if (source !== shown?.source) hideSpoilers();
  remember(reply);
  const { rules_text, rules_file } = reply.values;
  sparePendingWriting(reply, sent);
  present(reply, { source, kind: job.kind, ignore_unread: job.ignore_unread, rules_text, rules_file }, tab);
  return true;
}

async function openPuzzle(changes = {}) {
  if (!(await read(changes, byId("report-tab")))) return;
  byId("source").scrollTop = 0;
  byId("heading").focus();
}

// Reads the puzzle on the page again, though the box may hold another by now.
function reopen(changes = {}) {
  if (running.has(openForm)) openPuzzle(changes);
  else if (!byId("puzzle").hidden) read({ source: shown.source, ...changes }, selectedTab());
}

function fill(form, fields) {
  for (const [name, value] of Object.entries(fields)) {
    const control = form.elements[name];
    if (control) control[control.type === "checkbox" ? "checked" : "value"] = value;
  }
}

async function generate(form) {
  const reply = await ask(form, fieldsOf(form));
  if (!reply) return;
  fill(openForm, { kind: "" });
  show(reply);
  fitSource();
  await openPuzzle();
}

async function work(form, job) {
  const result = byId(form.dataset.result);
  if (result.contains(document.activeElement)) result.focus();
  result.replaceChildren();
  const reply = await ask(form, job);
  if (!reply) return;
  show(reply);
  keepDrafts();
  if (result.parentElement.contains(document.activeElement)) result.querySelector("[data-first]")?.focus();
}

// Pictures are asked for one at a time, and only the latest wish is kept: stopping a job would cost its worker.
const wishes = new WeakMap();

async function draw(form, job) {
  wishes.set(form, job);
  if (running.has(form)) return;
  const reply = await ask(form, job);
  if (!reply || !form.isConnected) return;
  show(reply);
  if (wishes.get(form) !== job) draw(form, wishes.get(form));
  else if (form.querySelector(".chip")) byId(job.into).scrollIntoView({ block: "nearest" });
}

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = event.target;
  if (form.matches("#draft *, #new-draft, #to-draft")) return submitForDraft(form, event.submitter);
  if (form.id === "convert") fill(form, extrasOf(event.submitter));
  const job = { ...shown, ...fieldsOf(form), ...extrasOf(form), ...extrasOf(event.submitter) };
  for (const chip of all(".chip[aria-pressed]", form)) chip.setAttribute("aria-pressed", chip === event.submitter);
  const handler = { open: () => openPuzzle(), generate, settle, decorate, restore, propose, draw }[form.dataset.task] ?? work;
  handler(form, job);
});
