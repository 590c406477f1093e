// What was typed. It stays with the puzzle that it was typed for, and outlives a reload.

const WRITTEN_OPTIONS = ["rules_text", "rules_file"];
const DRAFT_FIELDS = ["instruction", "progress"];
const MOST_UNDOS = 50;
// For each puzzle, the latest first: its `memo` from the server, the drafts in its `cards` and `fields`, the sentence
// that is `chosen`, and the rules files of its `past` and `future`, for undoing and redoing.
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

function holdsWriting({ memo, cards, fields, past, future }) {
  return Boolean(memo.rules_text || memo.rules_file || Object.keys({ ...cards, ...fields, ...past, ...future }).length);
}

function remember({ memo, recalled }) {
  const record = records[recalled] ?? { memo, cards: {}, fields: {}, past: [], future: [] };
  records = [record, ...records.filter((other) => other !== record && holdsWriting(other))];
  rememberMemo(memo);
}

function rememberMemo(memo) {
  const [record] = records;
  const before = record.inUse ?? "";
  if (memo.rules_file !== before) Object.assign(record, { past: [...record.past, before].slice(-MOST_UNDOS), future: [] });
  Object.assign(record, { memo, inUse: memo.rules_file });
}

function keepCard(card) {
  records[0].cards[sentenceOf(card)] = { ...fieldsOf(card), rules: menusOf(card) };
}

function rememberSettled(card, how, isOwn) {
  const { cards } = records[0];
  // A rule that is taken back stays in its box. One that is in use comes from the server, but its menus do not.
  if (how === "undo") keepCard(card);
  else if (isOwn) cards[sentenceOf(card)] = { rules: menusOf(card), ...(how === "menus" && { how }) };
}

function restoreCard(card) {
  const { rules, ...fields } = records[0].cards[sentenceOf(card)] ?? {};
  fill(card, fields);
  showMenus(card, rules);
}

function keepDrafts() {
  const { fields } = records[0];
  for (const name of DRAFT_FIELDS) {
    if (byId(name).value !== byId(name).defaultValue) fields[name] = byId(name).value;
    else delete fields[name];
  }
  store("records", records);
}

function restoreDrafts() {
  const { fields } = records[0];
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

function stored(name) {
  try {
    return JSON.parse(sessionStorage.getItem(name));
  } catch {
    return null; // as above
  }
}

function restoreFields() {
  records = (stored("records") ?? []).map((record) => ({ past: [], future: [], ...record }));
  fill(openForm, { ...stored("options"), source: stored("source") ?? "" });
  keepFields();
}

openForm.addEventListener("input", ({ target }) => {
  if (WRITTEN_OPTIONS.includes(target.id)) retyped.add(target.id);
  keepFields();
});
byId("puzzle").addEventListener("input", keepDrafts);
