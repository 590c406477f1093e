// The cards of the Rules tab: choosing a sentence, trying what is written for it, and taking changes back.

const TYPING_PAUSE = 200;
const chosenCard = () => document.querySelector("form.sentence.chosen");
const cardFor = (sentence) => all("form.sentence").find((card) => sentenceOf(card) === sentence);
let attemptTimer = 0;
let wantedAttempt = null;

// What somebody is pointing at must not move when the cards above it grow or shrink.
function keepingInPlace(element, change) {
  const top = element?.getBoundingClientRect().top;
  change();
  if (element) scrollBy(0, element.getBoundingClientRect().top - top);
}

function choose(card) {
  if (card === chosenCard()) return lightCard();
  keepingInPlace(card, () => {
    for (const other of all("form.sentence")) {
      other.classList.toggle("chosen", other === card);
      other.querySelector(".wording").setAttribute("aria-pressed", other === card);
    }
  });
  records[0].chosen = sentenceOf(card);
  store("records", records);
  pickInto(null);
  lightCard();
  tryChosen();
}

function lightCard() {
  const attempt = chosenCard()?.querySelector(".attempt [data-shapes]");
  lightFor(attempt ?? chosenCard());
}

function attemptIn(card) {
  const { how, text, replaces } = fieldsOf(card);
  return { how, text, replaces, choices: how === "menus" ? menusOf(card).flat() : [] };
}

// One attempt is tried at a time, and then the latest: stopping a job would cost its worker.
async function tryChosen() {
  clearTimeout(attemptTimer);
  const card = chosenCard();
  if (!card) return;
  const [form, place, attempt] = [byId("try"), card.querySelector(".attempt"), attemptIn(card)];
  const job = (wantedAttempt = { ...shown, sentence: sentenceOf(card), ...attempt });
  if (attempt.choices.includes("") || (attempt.how === "formula" && !attempt.text.trim())) {
    place.replaceChildren();
    place.ariaBusy = false;
    return lightCard();
  }
  place.ariaBusy = true;
  if (running.has(form)) return;
  const reply = await ask(form, job);
  if (!card.isConnected) return;
  if (wantedAttempt !== job) return tryChosen();
  place.innerHTML = reply?.html.attempt ?? "";
  place.ariaBusy = false;
  if (!reply) complain(card, form.querySelector(".problem").textContent);
  lightCard();
}

function changed(card) {
  complain(card, "");
  keepCard(card);
  store("records", records);
  card.querySelector(".attempt").ariaBusy = true;
  wantedAttempt = null;
  clearTimeout(attemptTimer);
  attemptTimer = setTimeout(tryChosen, TYPING_PAUSE);
}

function complete(card, text) {
  card.elements.text.value = text;
  card.elements.text.focus();
  changed(card);
}

async function propose(form) {
  const reply = document.querySelector("form.sentence.undecided") && (await ask(form, shown));
  if (!reply) return;
  show(reply);
  const inUse = document.activeElement.closest(".editor");
  keepingInPlace(inUse, () => {
    for (const list of byId("proposals").children) {
      cardFor(JSON.parse(list.dataset.sentence))?.querySelector(".proposals").replaceChildren(...list.children);
    }
  });
}

function showRulesTab() {
  menus = jsonIn(document.querySelector("[data-menus]"), "menus");
  showPicture();
  pickInto(null);
  for (const card of all("form.sentence")) restoreCard(card);
  const { past, future } = records[0];
  byId("undo").setAttribute("aria-disabled", !past.length);
  byId("redo").setAttribute("aria-disabled", !future.length);
}

// Nothing is proposed or tried for a tab that nobody looks at.
function enterRulesTab() {
  const card = cardFor(records[0].chosen) ?? document.querySelector("form.sentence.undecided");
  if (card) choose(card);
}

// Sends a change of the rules file. Returns whether it was taken.
async function changeRules(form, job, onTaken = () => {}) {
  const sent = fieldsOf(openForm);
  const isFogLifted = byId("lift-fog")?.checked;
  const reply = await ask(form, { rules_file: sent.rules_file, ...job });
  if (!reply) return false;
  onTaken();
  rememberMemo(reply.memo);
  forgetResults();
  const { rules_file } = reply.values;
  sparePendingWriting(reply, sent);
  present(reply, { ...shown, rules_file }, byId("rules-tab"));
  if (isFogLifted) byId("lift-fog")?.click();
  return true;
}

async function settle(card, { rules_file, ...job }) {
  const isOwn = job.how === fieldsOf(card).how && !job.proposed;
  const { choices } = attemptIn(card);
  if (isOwn && choices.includes("")) return complain(card, "Fill in each menu and box first.");
  const onTaken = () => {
    rememberSettled(card, job.how, isOwn);
    records[0].chosen = job.how === "undo" ? job.sentence : null;
  };
  if (!(await changeRules(card, { ...job, choices }, onTaken))) return;
  (chosenCard()?.querySelector(".wording") ?? byId("heading")).focus();
}

async function decorate(form, { rules_file, ...job }) {
  if (await changeRules(form, job)) byId("undo").focus({ preventScroll: true });
}

function restore(form, { step }) {
  const record = records[0];
  const [from, to] = step === "undo" ? [record.past, record.future] : [record.future, record.past];
  if (!from.length || running.has(form)) return;
  changeRules(form, { ...shown, rules_file: from.at(-1) }, () => {
    to.push(record.inUse);
    record.inUse = from.pop();
  });
}

byId("rules-result").addEventListener("click", ({ target }) => {
  const card = target.closest("form.sentence");
  if (!card || target.closest("button:not([type=button]), .editor, details") && !target.matches("[data-completion], [data-further]")) return;
  if ("completion" in target.dataset) return complete(card, JSON.parse(target.dataset.completion));
  if ("further" in target.dataset) {
    addRule(card).querySelector("select").focus();
    return changed(card);
  }
  choose(card);
  if (target.matches(".state-it")) card.querySelector("[name=how]:checked").focus();
  if (target.closest(".proposal")) lightFor(target.closest(".proposal"));
});

byId("rules-result").addEventListener("input", ({ target }) => {
  const card = target.closest("form.sentence");
  if (card) changed(card);
});

// A proposal's marks are lit while it has the pointer or the focus.
for (const [enter, leave] of [["mouseover", "mouseout"], ["focusin", "focusout"]]) {
  byId("rules-result").addEventListener(enter, ({ target }) => target.closest(".proposal") && lightFor(target.closest(".proposal")));
  byId("rules-result").addEventListener(leave, ({ target }) => target.closest(".proposal") && target.isConnected && lightCard());
}
