// The socket to the demo. It reconnects by itself, and never leaves a request waiting for ever.

import { byId, make, say } from "./dom.js";

const UNKNOWN_PERSON = 4404;
const RETRY_MS = 1000;
const PATIENCE_MS = 30_000;

const waiting = new Map();
let socket;
let lastTicket = 0;

/** Calls `onUpdate(update, isFirst)` for each update. The first on a connection holds everything. */
export function connect(onUpdate) {
  let isFirst = true;
  socket = new WebSocket(`ws://${location.host}/socket${location.search}`);
  socket.onmessage = ({ data }) => {
    const update = JSON.parse(data);
    byId("offline").hidden = true;
    onUpdate(update, isFirst);
    isFirst = false;
    for (const reply of update.replies) waiting.get(reply.ticket)?.(reply);
    markBusy();
  };
  socket.onclose = ({ code }) => {
    for (const finish of waiting.values()) finish({ error: say("page-lost") });
    const banner = byId("offline");
    if (code === UNKNOWN_PERSON) {
      banner.replaceChildren(say("page-unknown"), " ", make("a", { href: "/" }, say("page-restart")));
    } else {
      if (banner.hidden) banner.textContent = say("page-stopped");
      setTimeout(connect, RETRY_MS, onUpdate);
    }
    banner.hidden = false;
  };
}

/** Sends an action, and resolves with its reply. A failure is a reply with an `error`. */
export function request(action) {
  if (socket.readyState !== WebSocket.OPEN) return Promise.resolve({ error: say("page-lost") });
  return new Promise((resolve) => {
    const ticket = ++lastTicket;
    const timer = setTimeout(finish, PATIENCE_MS, { error: say("page-lost") });
    function finish(reply) {
      clearTimeout(timer);
      waiting.delete(ticket);
      markBusy();
      resolve(reply);
    }
    waiting.set(ticket, finish);
    markBusy();
    socket.send(JSON.stringify({ ...action, ticket }));
  });
}

function markBusy() {
  document.body.setAttribute("aria-busy", waiting.size > 0);
}
