// The box for chat and commands, and the suggestions above it.

import { act } from "./actions.js";
import { request } from "./connection.js";
import { byId, showError } from "./dom.js";
import { optionRow } from "./picker.js";

const line = byId("line");
const list = byId("suggestions");
let offered = [];
let active = -1;
let awaited = null; // The one request whose suggestions are still wanted.

const inDm = () => !byId("dm").hidden;

/** Puts text in the box, as if it had been typed. */
export function type(text) {
  line.value = text;
  line.focus();
  suggest();
}

async function suggest() {
  const text = line.value;
  highlight(-1);
  showError();
  if (!/^[/／]/.test(text)) return close();
  const asked = (awaited = request({ do: "suggest", text, dm: inDm() }));
  const { suggestions = [] } = await asked;
  if (asked === awaited) show(suggestions);
}

/** Takes the suggestions away, also those that are still on their way. */
function close() {
  awaited = null;
  show([]);
}

/** A line that the person has moved to meanwhile stays highlighted. */
function show(suggestions) {
  const kept = offered[active]?.text;
  offered = suggestions;
  const rows = suggestions.map((each, index) =>
    optionRow(each, { id: `suggestion-${index}`, tabIndex: -1, onclick: () => take(each) }),
  );
  list.replaceChildren(...rows);
  list.hidden = !rows.length;
  line.setAttribute("aria-expanded", !list.hidden);
  highlight(suggestions.findIndex((each) => each.text === kept));
}

function highlight(index) {
  active = index;
  [...list.children].forEach((row, at) => row.setAttribute("aria-selected", at === index));
  line.setAttribute("aria-activedescendant", list.children[index]?.id ?? "");
  list.children[index]?.scrollIntoView({ block: "nearest" });
}

function take({ text, whole }) {
  if (whole) send(text);
  else type(text);
}

/** A line that is refused goes back into the box. */
async function send(text) {
  line.value = "";
  close();
  if (text.trim() && !(await act({ do: "send", text, dm: inDm() }))) line.value ||= text;
}

line.addEventListener("input", suggest);
line.addEventListener("blur", close);
line.addEventListener("keydown", (event) => {
  const count = list.children.length;
  if (event.isComposing) return;
  if (event.key === "Escape") close();
  else if (!count) return;
  else if (event.key === "ArrowDown") highlight((active + 1) % count);
  else if (event.key === "ArrowUp") highlight((Math.max(active, 0) + count - 1) % count);
  else if (event.key === "Enter" && active >= 0) list.children[active].click();
  else if (event.key === "Tab" && !event.shiftKey) list.children[Math.max(active, 0)].click();
  else return;
  event.preventDefault();
});
list.addEventListener("mousedown", (event) => event.preventDefault()); // The box keeps the focus.
byId("slash").addEventListener("click", () => type("/"));
byId("composer").addEventListener("submit", (event) => {
  event.preventDefault();
  send(line.value);
});
