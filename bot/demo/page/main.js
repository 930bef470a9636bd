// The page as a whole: its two panes, the people, and the demo's own buttons.

import { act } from "./actions.js";
import { type } from "./composer.js";
import { connect } from "./connection.js";
import { avatar, byId, locale, make, say, translate } from "./dom.js";
import { Pane } from "./pane.js";
import { closeStalePicker, openPicker } from "./picker.js";
import { setClock, tick } from "./times.js";

const SKIPS = [
  [10, "second", 10],
  [30, "second", 30],
  [2, "minute", 120],
  [1, "hour", 3600],
];
const MESSAGE_LINK = /^https:\/\/discord\.com\/channels\/[^/]+\/(\d+)(?:\/(\d+))?/;

const title = document.title;
const panes = { channel: new Pane("channel"), dm: new Pane("dm") };
let open = "channel";
let surroundings;

function onUpdate(update, isFirst) {
  setClock(update.now);
  surroundings = update.surroundings ?? surroundings;
  for (const pane of Object.values(panes)) {
    if (isFirst) pane.clear();
    for (const id of update.removed) pane.remove(id);
  }
  for (const data of update.changed) {
    const pane = data.dm ? panes.dm : panes.channel;
    const notifies = (data.dm || data.pings) && !data.ephemeral;
    if (pane.put(data, surroundings.apps) && notifies && (!isFirst || data.dm)) pane.unread += 1;
  }
  if (update.surroundings) drawSurroundings();
  if (isFirst) for (const pane of Object.values(panes)) pane.toPresent();
  closeStalePicker();
  drawUnread();
  tick();
}

function drawSurroundings() {
  const { me, people, channel } = surroundings;
  const entry = (person) =>
    make("li", {}, avatar(person), make("bdi", {}, person.name), person.number === me.number && make("small", {}, say("page-you")));
  byId("people").replaceChildren(...people.map(entry));
  byId("me").replaceChildren(avatar(me));
  byId("me").title = me.name;
  byId("to-channel").querySelector("bdi").textContent = channel.name;
  show(open);
}

/** The count is also in the tab's title, for someone who plays several people. */
function drawUnread() {
  if (!surroundings) return;
  if (!document.hidden) panes[open].unread = 0;
  for (const [name, pane] of Object.entries(panes)) {
    byId(`to-${name}`).querySelector(".badge").textContent = pane.unread || "";
  }
  const unread = panes.channel.unread + panes.dm.unread;
  document.title = `${unread ? `(${unread}) ` : ""}${surroundings.me.name} · ${title}`;
}

function show(wanted) {
  if (!surroundings) return;
  open = wanted;
  const place = `${open === "dm" ? "@" : "#"} ${surroundings[open].name}`;
  for (const [name, pane] of Object.entries(panes)) {
    pane.element.hidden = name !== open;
    byId(`to-${name}`).setAttribute("aria-current", name === open);
  }
  panes[open].element.setAttribute("aria-label", place);
  panes[open].list.dataset.topic = byId("topic").textContent = say(open === "dm" ? "page-dm-topic" : "page-topic");
  byId("place").textContent = place;
  drawUnread();
}

function goTo(channel, message) {
  show(channel === surroundings.dm.id ? "dm" : "channel");
  const element = panes[open].messages.get(message)?.element;
  panes[open].toPresent();
  element?.scrollIntoView();
}

/** Mentions and links inside messages. A link to a Discord message stays in the demo. */
function onClick(event) {
  const target = event.target.closest(".pane :is(a, [data-command], [data-channel])");
  if (!target) return;
  const link = MESSAGE_LINK.exec(target.href);
  if (target.dataset.command) type(`${target.dataset.command} `);
  else if (target.dataset.channel) goTo(target.dataset.channel);
  else if (link) goTo(link[1], link[2]);
  else window.open(target.href, "_blank", "noreferrer");
  event.preventDefault();
}

function offerSkips() {
  const options = SKIPS.map(([count, unit, seconds]) => ({
    value: String(seconds),
    label: count.toLocaleString(locale, { style: "unit", unit, unitDisplay: "long" }),
  }));
  openPicker(byId("skip"), { placeholder: say("page-skip-hint"), options }, ([seconds]) => act({ do: "skip", seconds }));
}

function askForNewcomer() {
  const form = byId("newcomer").firstElementChild;
  form.reset();
  form.elements.language.value = locale.split("-")[0];
  form.onsubmit = form.querySelector("[type=button]").onclick = () => byId("newcomer").close();
  byId("newcomer").showModal();
}

translate();
for (const name of Object.keys(panes)) byId(`to-${name}`).onclick = () => show(name);
byId("newer").onclick = () => panes[open].toPresent();
byId("skip").onclick = offerSkips;
byId("add").onclick = askForNewcomer;
byId("viewer").onclick = () => byId("viewer").close();
byId("picker").onclick = ({ target }) => target === byId("picker") && target.close(); // The backdrop.
document.addEventListener("click", onClick);
document.addEventListener("visibilitychange", drawUnread);
setInterval(tick, 500);
connect(onUpdate);
