// Words <time> elements in Discord's styles, by the demo's clock, and keeps the countdowns ticking.

import { locale } from "./dom.js";

const STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};
const UNITS = { year: 31_536_000, month: 2_592_000, day: 86_400, hour: 3600, minute: 60 };

const relative = new Intl.RelativeTimeFormat(locale);
const formats = {};
let ahead = 0;

export function setClock(now) {
  ahead = now - Date.now() / 1000;
}

function worded(at, style) {
  if (style !== "R") return (formats[style] ??= new Intl.DateTimeFormat(locale, STYLES[style])).format(at * 1000);
  const left = at - ahead - Date.now() / 1000;
  const [unit, size] = Object.entries(UNITS).find(([, each]) => Math.abs(left) >= 1.5 * each) ?? ["second", 1];
  return relative.format(Math.round(left / size), unit);
}

export function wordTimes(root, selector = "time") {
  for (const time of root.querySelectorAll(selector)) {
    const text = worded(Number(time.dataset.at), time.dataset.style);
    if (time.textContent === text) continue;
    time.setAttribute("aria-live", "off");
    time.textContent = text;
  }
}

export const tick = () => wordTimes(document, 'time[data-style="R"]');
