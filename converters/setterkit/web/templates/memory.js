// What was typed. It stays with the puzzle that it was typed for, and outlives a reload.

const WRITTEN_OPTIONS = ["rules_text", "rules_file"];
const DRAFT_FIELDS = ["instruction", "progress"];
// For each puzzle, the latest first: its `memo` from the server, and the drafts in its `cards` and `fields`.
let records = [];
const retyped = new Set(); // the options that were typed in since the last puzzle was opened

const earlierMemos = () => records.map((record) => record.memo);
const sentenceOf = (card) => extrasOf(card).sentence;

// An option that still holds what the last puzzle was read with is that puzzle's, and is not sent as new.
function newWriting() {
  const isNew = (name) => retyped.has(name) || byId(name).value !== records[0]?.memo[name];
  for (const name of WRITTEN_OPTIONS) if (records[0] && !byId(name).value.trim()) records[0].memo[name] = "";
  return Object.fromEntries(WRITTEN_OPTIONS.map((name) => [name, isNew(name) ? byId(name).value : ""]));
}

// What was typed while a reply was on its way is not overwritten by it.
function sparePendingWriting(reply, sent) {
  for (const name of WRITTEN_OPTIONS) {
    if (byId(name).value !== sent[name]) delete reply.values[name];
    else if (name in reply.values) retyped.delete(name);
  }
}

function holdsWriting({ memo, cards, fields }) {
  return Boolean(memo.rules_text || memo.rules_file || Object.keys({ ...cards, ...fields }).length);
}

function remember({ memo, recalled }) {
  const record = records[recalled] ?? { cards: {}, fields: {} };
  record.memo = memo;
  records = [record, ...records.filter((other) => other !== record && holdsWriting(other))];
}

function rememberSettled(card, how, { memo }) {
  const [record] = records;
  record.memo = memo;
  // A rule that is taken back stays in its box.
  if (how === "undo" && card.elements.text) record.cards[sentenceOf(card)] = fieldsOf(card);
  else if (how === "formula" || how === "read_as") delete record.cards[sentenceOf(card)];
}

// Whether a card holds something else than the server put in it.
function markDraft(card) {
  const { text, how } = card.elements;
  const isDraft = text.value !== text.defaultValue || (text.value !== "" && [...how].some((way) => way.checked !== way.defaultChecked));
  for (const note of all(".unused", card)) note.hidden = !isDraft;
  return isDraft;
}

const editableCards = () => all("form.sentence").filter((card) => card.elements.text);

function keepDrafts() {
  const { cards, fields } = records[0];
  for (const card of editableCards()) {
    if (markDraft(card)) cards[sentenceOf(card)] = fieldsOf(card);
    else delete cards[sentenceOf(card)];
  }
  for (const name of DRAFT_FIELDS) {
    if (byId(name).value !== byId(name).defaultValue) fields[name] = byId(name).value;
    else delete fields[name];
  }
  store("records", records);
}

function restoreDrafts() {
  const { cards, fields } = records[0];
  for (const card of editableCards()) {
    fill(card, cards[sentenceOf(card)] ?? {});
    markDraft(card);
  }
  byId("instruction").defaultValue = byId("instruction").value;
  for (const name of DRAFT_FIELDS) byId(name).value = fields[name] ?? byId(name).defaultValue;
  byId("progress").closest("details").open = Boolean(fields.progress);
}

function store(name, value) {
  try {
    sessionStorage.setItem(name, JSON.stringify(value));
  } catch {
    // The storage is full or switched off.
  }
}

function keepFields() {
  const { source, ...options } = fieldsOf(openForm);
  const used = Object.values(options).filter(Boolean).length;
  byId("options-used").textContent = used ? ` (${used} in use)` : "";
  store("records", records);
  store("options", options);
  store("source", source);
}

function restoreFields() {
  try {
    const stored = (name) => JSON.parse(sessionStorage.getItem(name));
    records = stored("records") ?? [];
    fill(openForm, { ...stored("options"), source: stored("source") ?? "" });
  } catch {
    // As above.
  }
  keepFields();
}

openForm.addEventListener("input", ({ target }) => {
  if (WRITTEN_OPTIONS.includes(target.id)) retyped.add(target.id);
  keepFields();
});
byId("puzzle").addEventListener("input", keepDrafts);
