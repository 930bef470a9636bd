// A form that the bot has opened. It is sent once, and if it cannot be sent, it stays open with what was typed.

import { request } from "./connection.js";
import { byId, make, say, showError } from "./dom.js";
import { wordTimes } from "./times.js";

const dialog = byId("form");

export function openForm({ title, fields }) {
  const problem = make("p", { className: "problem", role: "alert" });
  const send = make("button", { className: "button primary" }, say("page-submit"));
  const form = make(
    "form",
    { onsubmit: submit },
    make("h2", { id: "form-title" }, title),
    fields.map(drawField),
    problem,
    make(
      "div",
      { className: "ends" },
      make("button", { type: "button", className: "button", onclick: () => dialog.close() }, say("page-cancel")),
      send,
    ),
  );

  async function submit(event) {
    event.preventDefault();
    if (send.classList.contains("busy")) return;
    const data = new FormData(form);
    const valueOf = ({ id, kind }) => (kind === "text" ? data.get(id) : data.getAll(id).filter(Boolean));
    const values = Object.fromEntries(fields.filter((each) => each.id).map((each) => [each.id, valueOf(each)]));
    document.dispatchEvent(new Event("acted"));
    send.classList.add("busy");
    const { error } = await request({ do: "submit", values });
    send.classList.remove("busy");
    if (!error) dialog.close();
    else if (dialog.open) problem.textContent = error;
    else showError(error);
  }

  wordTimes(form);
  dialog.replaceChildren(form);
  dialog.showModal();
}

function drawField(field) {
  if (field.kind === "note") return make("div", { className: "markdown", innerHTML: field.html });
  const heading = [make("span", {}, field.label), field.hint && make("small", { className: "hint" }, field.hint)];
  return make("label", {}, heading, field.kind === "text" ? textBox(field) : list(field));
}

function textBox({ id, long, value, placeholder, required, least, most }) {
  const limits = { required, minLength: least, maxLength: most };
  return make(long ? "textarea" : "input", { name: id, value, placeholder, autocomplete: "off", ...limits });
}

function list({ id, options, placeholder, required, least, most }) {
  const multiple = most > 1;
  return make(
    "select",
    { name: id, multiple, required: required && least > 0 },
    !multiple && make("option", { value: "" }, placeholder || say("page-choose")),
    options.map(({ value, label, hint, chosen }) =>
      make("option", { value, selected: chosen }, hint ? `${label} · ${hint}` : label),
    ),
  );
}
