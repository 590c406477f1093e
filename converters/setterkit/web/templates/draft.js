// The draft: its versions, and the jobs on it. Changes wait their turn, and all that was found for one version ends with it.

const [textsForm, exploreForm, reviseForm, publishForm] = ["texts", "explore", "revise", "publish"].map((name) => byId(`draft-${name}`));
let draft = null; // as the server last described it
let versions = { past: [], future: [] }; // sources, for undoing and redoing
let turn = Promise.resolve();
let waiting = 0; // the changes that are not yet answered

const retypedTexts = () => Object.fromEntries(Object.entries(fieldsOf(textsForm)).filter(([name, text]) => text !== asTyped(draft.texts[name], name)));

// What a box makes of a text that is put in it.
const asTyped = (text, name) => text.replace(/\r\n?|\n/g, name === "rules_text" ? "\n" : "");

function keepDraft() {
  const retyped = retypedTexts();
  byId("draft-apply").ariaDisabled = !Object.keys(retyped).length;
  for (const [id, sources] of [["draft-undo", versions.past], ["draft-redo", versions.future]]) byId(id).ariaDisabled = !sources.length;
  // The versions go last, since they are the likeliest not to fit.
  store("draft", { source: draft.source, retyped, isShown: !byId("draft").hidden });
  store("versions", null);
  store("versions", versions);
}

function forgetFindings() {
  // Leaving a box is a change, and must not move the button that is being pressed.
  exploreForm.style.minHeight = `${exploreForm.offsetHeight}px`;
  if (running.has(reviseForm)) running.get(reviseForm).abort();
  else complain(reviseForm, "");
  for (const form of [exploreForm, publishForm]) {
    stop(form);
    complain(form, "");
  }
  for (const id of ["draft-count", "draft-published"]) byId(id).replaceChildren();
}

// `sent` are the texts that this version was made with. One that was typed in since stays in its box.
function showVersion(reply, sent) {
  const typed = draft && sent ? Object.entries(retypedTexts()).filter(([name, text]) => text !== sent[name]) : [];
  [draft, candidates] = [reply.draft, {}];
  show(reply);
  for (const form of [toolsForm, byId("draft-other")]) complain(form, "");
  const texts = { ...draft.texts, ...Object.fromEntries(typed) };
  for (const [name, text] of Object.entries(texts)) if (textsForm.elements[name].value !== text) textsForm.elements[name].value = text;
  if (!typed.length) complain(textsForm, "");
  fitBoard();
}

function noteVersion({ source }) {
  if (draft && source !== draft.source) versions = { past: [...versions.past, draft.source].slice(-MOST_UNDOS), future: [] };
}

async function countSolutions() {
  const { source } = draft;
  byId("draft-count").replaceChildren();
  const reply = await ask(exploreForm, { source, ignore_unread: byId("ignore_unread").checked });
  if (!reply || source !== draft.source) return;
  show(reply);
  exploreForm.style.minHeight = "";
  candidates = reply.candidates;
  paintBoard();
}

function inTurn(step) {
  waiting += 1;
  byId("draft").ariaBusy = true;
  forgetFindings();
  turn = turn.then(step).catch(reportError).finally(() => {
    waiting -= 1;
    if (waiting) return;
    byId("draft").ariaBusy = false;
    if (!draft) return;
    keepDraft();
    if (!byId("draft").hidden) countSolutions();
  });
  return turn;
}

// `changesFor` gives what `setterkit edit` would be given, or nothing. Returns whether that worked.
function change(form, changesFor) {
  return inTurn(async () => {
    const changes = changesFor();
    const reply = changes && (await ask(form, { source: draft.source, changes }));
    if (!reply) return !changes;
    noteVersion(reply.draft);
    showVersion(reply, changes);
    return true;
  });
}

const hasRetyped = () => Object.keys(retypedTexts()).length > 0;

// Returns whether the draft is now as the boxes say.
async function useTexts() {
  await turn;
  return !hasRetyped() || change(textsForm, () => hasRetyped() && retypedTexts());
}

function stepThrough(from, to) {
  if (!waiting && !versions[from].length) return;
  inTurn(async () => {
    const reply = versions[from].length && (await ask(toolsForm, { source: versions[from].at(-1) }));
    if (!reply) return;
    versions[from].pop();
    versions[to].push(draft.source);
    showVersion(reply);
  });
}

function enterDraft() {
  stop(openForm);
  forgetResults();
  for (const id of ["puzzle", "welcome", "back-to-draft", "new-draft"]) byId(id).hidden = true;
  document.querySelector("[aria-controls=new-draft]").ariaExpanded = false;
  byId("draft").hidden = false;
  store("resumed", null);
}

function leaveDraft() {
  if (!draft) return;
  forgetFindings();
  byId("draft").hidden = true;
  byId("back-to-draft").hidden = false;
  keepDraft();
}

// The draft that was there before is one step back.
function startDraft(form, job) {
  inTurn(async () => {
    const reply = await ask(form, job);
    if (!reply) return;
    noteVersion(reply.draft);
    [cursor, picked] = [[1, 1], []];
    toolsForm.reset();
    showVersion(reply);
    enterDraft();
    byId("board").focus({ preventScroll: true });
    byId("draft").scrollIntoView();
  });
}

async function revise(button) {
  if (!(await useTexts())) return complain(reviseForm, "Mend the words below first.");
  const { source } = draft;
  reviseForm.dataset.doing = button.dataset.doing;
  const reply = await ask(reviseForm, { source, how: button.value, ...fieldsOf(reviseForm) });
  if (!reply || waiting || source !== draft.source) return;
  inTurn(() => {
    noteVersion(reply.draft);
    showVersion(reply, {});
  });
}

async function publish() {
  if (!(await useTexts())) return complain(publishForm, "Mend the words above first.");
  byId("draft-published").replaceChildren();
  const reply = await ask(publishForm, { source: draft.source });
  if (!reply) return;
  show(reply);
  byId("draft-published").focus({ preventScroll: true });
  byId("draft-published").scrollIntoView();
}

async function review() {
  if (!(await useTexts())) return;
  fill(openForm, { source: draft.link_to_check || draft.source, kind: "" });
  fitSource();
  // The draft has its own text by now, and its JSON holds all that was settled.
  const earlier = draft.link_to_check ? earlierMemos().map((memo) => ({ ...memo, rules_text: "" })) : [];
  openPuzzle({ earlier, rules_text: "", rules_file: "" });
}

async function changeByWords(form, verb) {
  const { entry } = form.elements;
  const words = entry.value;
  if ((await change(form, () => ({ [verb]: [words] }))) && entry.value === words) entry.value = "";
}

function submitForDraft(form, button) {
  const actions = {
    "new-draft": () => startDraft(form, fieldsOf(form)),
    "to-draft": () => startDraft(form, shown),
    "draft-tools": () => finishPicking("add"),
    "draft-other": () => changeByWords(form, button.value),
    "draft-texts": useTexts,
    "draft-explore": () => waiting || countSolutions(),
    "draft-revise": () => revise(button),
    "draft-publish": publish,
  };
  actions[form.getAttribute("id")]();
}

// Returns whether the draft was in view.
function restoreDraft() {
  const { source, retyped, isShown } = stored("draft") ?? {};
  if (!source) return false;
  inTurn(async () => {
    const reply = await ask(byId("to-draft"), { source });
    if (!reply) return complain(openForm, byId("to-draft").querySelector(".problem").textContent);
    versions = stored("versions") ?? versions;
    showVersion(reply);
    fill(textsForm, retyped);
    if (isShown && !shown) enterDraft();
    else byId("back-to-draft").hidden = false;
  });
  return isShown;
}

byId("draft-undo").addEventListener("click", () => stepThrough("past", "future"));
byId("draft-redo").addEventListener("click", () => stepThrough("future", "past"));
byId("draft-check").addEventListener("click", review);
byId("back-to-draft").addEventListener("click", () => inTurn(() => (enterDraft(), byId("board").focus())));
byId("ignore_unread").addEventListener("change", () => byId("draft").hidden || change(toolsForm, () => ({})));
textsForm.addEventListener("input", keepDraft);
textsForm.addEventListener("change", useTexts);

byId("draft-clues").addEventListener("click", ({ target }) => {
  if (!target.dataset.remove) return;
  byId("draft-clues").closest("details").firstElementChild.focus();
  change(byId("draft-other"), () => ({ remove: [JSON.parse(target.dataset.remove)] }));
});

byId("draft").addEventListener("keydown", (event) => {
  const isTyping = event.target.matches("textarea, input:not([type=radio])");
  if (isTyping || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
  event.preventDefault();
  if (event.shiftKey) stepThrough("future", "past");
  else stepThrough("past", "future");
});
