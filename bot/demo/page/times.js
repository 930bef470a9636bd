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
const TICKS_BELOW = 600;

const relative = new Intl.RelativeTimeFormat(locale);
const units = new Intl.ListFormat(locale, { type: "unit", style: "narrow" });
const formats = {};
let ahead = 0;

export function setClock(now) {
  ahead = now - Date.now() / 1000;
}

/** "in 2 min 5 sec", where Discord would round to minutes and seem to stand still. */
function toTheSecond(left) {
  const minutes = Math.floor(left / 60);
  const amount = (count, unit, unitDisplay) => count.toLocaleString(locale, { style: "unit", unit, unitDisplay });
  const parts = [amount(minutes, "minute", "short"), amount(left % 60, "second", "short")];
  return relative.format(minutes, "minute").replace(amount(minutes, "minute", "long"), units.format(parts));
}

function worded(at, style) {
  if (style !== "R") return (formats[style] ??= new Intl.DateTimeFormat(locale, STYLES[style])).format(at * 1000);
  const left = at - ahead - Date.now() / 1000;
  if (left >= 60 && left < TICKS_BELOW) return toTheSecond(Math.floor(left));
  const [unit, size] = Object.entries(UNITS).find(([, each]) => Math.abs(left) >= each) ?? ["second", 1];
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
