// Small tools for building the page, and its texts.

export const byId = (id) => document.getElementById(id);

const texts = JSON.parse(byId("texts").textContent);

export const say = (key) => texts[key];
export const locale = document.documentElement.lang;

/** Makes an element. Strings among the children stay text, and empty children are left out. */
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (name.includes("-") || name === "role") element.setAttribute(name, value);
    else element[name] = value;
  }
  element.append(...children.flat().filter(Boolean));
  return element;
}

/** Words the elements that index.html marks with a text's key. */
export function translate() {
  for (const each of document.querySelectorAll("[data-text]")) each.textContent = say(each.dataset.text);
  for (const each of document.querySelectorAll("[data-label]")) {
    each.setAttribute("aria-label", say(each.dataset.label));
    each[each.matches("input") ? "placeholder" : "title"] = each.matches("input, button") ? say(each.dataset.label) : "";
  }
}

/** A person's initial on their colour, or the bot's icon. */
export function avatar({ name, number }) {
  if (!number) return make("img", { className: "avatar", src: "/icon.svg", alt: "" });
  const [{ segment }] = new Intl.Segmenter().segment(name);
  const circle = make("span", { className: "avatar", "aria-hidden": true }, segment);
  circle.style.setProperty("--hue", 100 + number * 137);
  return circle;
}

let errorTimer;

/** Says for a while why something did not happen. With no text, takes that away. */
export function showError(text = "") {
  const line = Object.assign(byId("error"), { textContent: text, hidden: !text });
  clearTimeout(errorTimer);
  errorTimer = setTimeout(() => (line.hidden = true), 10_000);
}
