// Where a puzzle comes from: the box, a file, or the tab's storage.

// Nobody edits a link: the next thing typed or pasted there is meant to replace it.
byId("source").addEventListener("focus", ({ target }) => {
  if (LINK.test(target.value)) setTimeout(() => document.activeElement === target && target.select());
});

// A typed grid is shown whole; a link or JSON is not worth the room.
function fitSource() {
  const { value, classList } = byId("source");
  classList.toggle("grid", !LINK.test(value) && !value.includes("{"));
}

byId("source").addEventListener("input", fitSource);

// A paste that replaces all there is needs no further click.
byId("source").addEventListener("paste", ({ target }) => {
  const isWhole = target.selectionEnd - target.selectionStart === target.value.length;
  if (isWhole) setTimeout(() => target.value.trim() && openForm.requestSubmit());
});

// Returns the file's text, or an error.
function upload(file) {
  const largest = Number(byId("file").dataset.largest);
  if (file.size > largest) return { error: `"${file.name}" is too large: the limit is ${largest.toLocaleString("en")} bytes.` };
  return post(`/text?${new URLSearchParams({ name: file.name })}`, file, "application/octet-stream");
}

async function openFiles(files) {
  const fields = {};
  for (const file of files) {
    const name = /\.toml$/i.test(file.name) ? "added_file" : "source";
    if (name in fields) return complain(openForm, "Give one puzzle at a time, with its rules file if it has one.");
    const { text, error } = await upload(file);
    if (error) return complain(openForm, error);
    fields[name] = text;
  }
  const { source = byId("source").value, added_file = "" } = fields;
  byId("source").value = source;
  fitSource();
  if (source || "source" in fields) return openPuzzle({ added_file });
  const reply = await ask(openForm, { task: "merge", rules_file: byId("rules_file").value, added_file });
  if (reply) show(reply);
  keepFields();
}

byId("file").addEventListener("change", ({ target }) => {
  if (target.files.length) openFiles([...target.files]);
  target.value = ""; // so that the same file can be chosen again
});

for (const name of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(name, (event) => {
    const { types, files } = event.dataTransfer;
    if (!types.includes("Files") && !types.includes("text/uri-list")) return;
    event.preventDefault();
    document.body.classList.toggle("dropping", name === "dragover");
    if (name !== "drop") return;
    openFiles(files.length ? [...files] : [new File([event.dataTransfer.getData("URL")], "link")]);
  });
}

restoreFields();
fitSource();
// Work on a draft, or in the Rules tab, goes on where it was left.
if (!restoreDraft() && stored("resumed")) read({ source: stored("resumed") }, byId("rules-tab"));
