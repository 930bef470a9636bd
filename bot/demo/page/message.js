// One message on the page. Its controls hold no state: each shows what the bot last sent, and nothing else.

import { act } from "./actions.js";
import { avatar, byId, make, say, showError } from "./dom.js";
import { openPicker } from "./picker.js";
import { wordTimes } from "./times.js";

const COPY = "";

export class Message {
  #parts = new Map();

  /** `apps` has the labels of the Apps menu, by command. */
  constructor(data, apps) {
    const more = make("button", { className: "more", title: say("page-more"), "aria-label": say("page-more") }, "⋯");
    more.onclick = () => this.#openApps(more, data.dm || data.ephemeral ? {} : apps);
    this.body = make("div", { className: "body" });
    this.element = make("article", { id: `message-${data.id}` }, avatar(data.author), this.body, more);
    this.element.oncontextmenu = (event) => {
      if (event.target.closest("a, img") || !getSelection().isCollapsed) return;
      event.preventDefault();
      more.click();
    };
    this.redraw(data);
  }

  /** Keeps each part that is as it was, so that a ticking count neither reloads a picture nor closes a menu. */
  redraw(data) {
    this.data = data;
    const { id, author, at, used, silent, html, thinking, embeds, pictures, rows, ephemeral, pings } = data;
    const wanted = [
      [heading, { author, at, used, silent }],
      [markdown, thinking ? `<p class="small">${say("page-thinking")}</p>` : html],
      ...pictures.map((each) => [picture, each]),
      ...embeds.map((each) => [embed, each]),
      ...rows.map((controls) => [row, { id, controls }]),
      ...(ephemeral ? [[privateNote, id]] : []),
    ];
    const old = this.#parts;
    const focused = this.body.contains(document.activeElement) && document.activeElement;
    const place = this.#controls().indexOf(focused);
    this.#parts = new Map(
      wanted.map(([draw, part]) => {
        const key = draw.name + JSON.stringify(part);
        return [key, old.get(key) ?? draw(part)];
      }),
    );
    for (const [key, part] of old) if (!this.#parts.has(key)) part.remove();
    [...this.#parts.values()].forEach((part, index) => {
      if (this.body.children[index] !== part) this.body.insertBefore(part, this.body.children[index] ?? null);
    });
    this.element.classList.toggle("ephemeral", ephemeral);
    this.element.classList.toggle("pings", pings);
    wordTimes(this.body);
    if (focused && focused !== document.activeElement) this.#refocus(focused, place);
  }

  #controls() {
    return [...this.body.querySelectorAll(".row > :enabled")];
  }

  /** Keeps the keyboard where it was: on the same control, or on whatever took its place. */
  #refocus(was, place) {
    const controls = this.#controls();
    const same = controls.find((each) => each.dataset.control === was.dataset.control);
    (same ?? controls[place] ?? controls[0] ?? this.element.lastChild).focus({ preventScroll: true });
  }

  #openApps(from, apps) {
    const options = Object.entries(apps).map(([value, label]) => ({ value, label, hint: say("page-apps") }));
    options.push({ value: COPY, label: say("page-copy") });
    openPicker(from, { placeholder: say("page-more"), options }, ([name]) => {
      if (name !== COPY) return act({ do: "app", message: this.data.id, name });
      const text = this.data.text || this.body.querySelector(".embed")?.innerText || "";
      navigator.clipboard.writeText(text).catch(() => showError(say("page-not-copied")));
    });
  }
}

function heading({ author, at, used, silent }) {
  return make(
    "header",
    {},
    used && make("p", { className: "used" }, make("bdi", {}, used.name), ` ${say("page-used")} `, make("b", {}, used.command)),
    make("bdi", { className: "author" }, author.name),
    !author.number && make("span", { className: "tag" }, say("page-bot")),
    make("time", { "data-at": at, "data-style": "t" }),
    silent && make("span", { role: "img", title: say("page-silent"), "aria-label": say("page-silent") }, "🔕"),
  );
}

/** The server has escaped everything in this HTML that is not its own markup. */
function markdown(html) {
  return make("div", { className: "markdown", innerHTML: html });
}

function picture({ src, alt }) {
  const enlarge = () => {
    byId("viewer").replaceChildren(make("img", { src, alt }), make("p", {}, alt));
    byId("viewer").showModal();
  };
  return make("button", { className: "picture", title: say("page-picture"), onclick: enlarge }, make("img", { src, alt }));
}

function embed(data) {
  const box = make(
    "div",
    { className: "embed" },
    data.author && make("b", {}, data.author),
    markdown(data.html),
    data.picture && picture(data.picture),
    data.footer && make("p", { className: "small" }, data.footer),
  );
  if (data.colour) box.style.borderColor = data.colour;
  return box;
}

function row({ id, controls }) {
  return make("div", { className: "row" }, controls.map((each) => (each.kind === "menu" ? menu : button)(id, each)));
}

function button(message, { id, label, style, url, disabled }) {
  if (url) return make("a", { className: "button", href: url }, `${label} ↗`);
  const element = make("button", { className: `button ${style}`, disabled, "data-control": id }, label);
  element.onclick = () => act({ do: "use", message, control: id }, element);
  return element;
}

function menu(message, data) {
  const chosen = data.options.filter((each) => each.chosen).map((each) => make("span", {}, each.label));
  const element = make(
    "button",
    { className: "menu", disabled: data.disabled, title: data.placeholder, "aria-haspopup": "listbox", "data-control": data.id },
    chosen.length ? chosen : make("i", {}, data.placeholder || say("page-choose")),
  );
  element.onclick = () => openPicker(element, data, (values) => act({ do: "use", message, control: data.id, values }, element));
  return element;
}

function privateNote(message) {
  const dismiss = make("button", { onclick: () => act({ do: "dismiss", message }) }, say("page-dismiss"));
  return make("p", { className: "private" }, `${say("page-private")} · `, dismiss);
}
