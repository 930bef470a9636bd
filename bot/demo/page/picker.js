// The list that a menu opens: a sheet on a phone, and a drop-down on a desktop. It remembers nothing.

import { byId, make, say } from "./dom.js";

const dialog = byId("picker");
let opener;

export function optionRow({ label, hint }, properties) {
  return make(
    "button",
    { type: "button", role: "option", className: "option", ...properties },
    make("span", {}, label),
    hint && make("small", {}, hint),
  );
}

/** Calls `onPick(values)` for any pick, also of what was already chosen. */
export function openPicker(from, { placeholder, options, least = 1, most = 1 }, onPick) {
  const many = most > 1 || least === 0;
  const ticked = new Set(options.filter((each) => each.chosen).map((each) => each.value));
  const finish = (values) => {
    dialog.close();
    onPick(values);
  };
  const confirm = make("button", { className: "button primary", onclick: () => finish([...ticked]) }, say("page-select"));
  const rows = options.map((option) => optionRow(option, { value: option.value, onclick: () => pick(option.value) }));

  function pick(value) {
    if (!many) return finish([value]);
    if (!ticked.delete(value)) ticked.add(value);
    showTicks();
  }
  function showTicks() {
    for (const row of rows) row.setAttribute("aria-selected", ticked.has(row.value));
    confirm.disabled = ticked.size < least || ticked.size > most;
  }

  showTicks();
  dialog.replaceChildren(
    make("h2", { id: "picker-title" }, placeholder || say("page-choose")),
    make("div", { role: "listbox", "aria-labelledby": "picker-title", "aria-multiselectable": many }, rows),
    make(
      "div",
      { className: many ? "ends" : "ends on-phone" },
      make("button", { className: "button", onclick: () => dialog.close() }, say("page-cancel")),
      many && confirm,
    ),
  );
  opener = from;
  dialog.showModal();
  placeBeside(from.getBoundingClientRect());
  (rows.find((row) => ticked.has(row.value)) ?? rows[0]).focus();
}

/** Closes the list if its menu has been redrawn, since it would offer what the bot no longer does. */
export function closeStalePicker() {
  if (dialog.open && !opener.isConnected) dialog.close();
}

function placeBeside({ left, top, bottom, width }) {
  dialog.style.setProperty("--width", `${Math.max(width, 260)}px`);
  const { offsetWidth, offsetHeight } = dialog;
  const fitsBelow = bottom + offsetHeight + 12 < innerHeight;
  dialog.style.setProperty("--left", `${Math.min(left, innerWidth - offsetWidth - 8)}px`);
  dialog.style.setProperty("--top", `${fitsBelow ? bottom + 4 : Math.max(top - offsetHeight - 4, 8)}px`);
}

dialog.addEventListener("keydown", (event) => {
  const rows = [...dialog.querySelectorAll(".option")];
  const at = rows.indexOf(document.activeElement);
  const to = { ArrowDown: at + 1, ArrowUp: Math.max(at, 0) - 1, Home: 0, End: -1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  rows.at(to % rows.length).focus();
});
