// A scrolling list of messages: the channel, or the DMs.
//
// It follows new messages unless the reader has scrolled back. When more arrives than fits, it stops at the
// first of it, so that a private panel never hides the news that came just before.

import { byId } from "./dom.js";
import { Message } from "./message.js";

const NEAR = 40; // Pixels from the end that still count as the end.
const TOGETHER_MS = 1500; // Messages that arrive within this are one piece of news.

export class Pane {
  messages = new Map();
  unread = 0;
  #following = true;
  #awaited = false; // The reader has acted and not scrolled since, and so wants to see the answer.
  #first = null; // The message to stop at.
  #arrived = 0;
  #placed = 0; // Where the list was last seen to be, and how tall.
  #height = 0;

  constructor(id) {
    this.element = byId(id);
    this.list = this.element.firstElementChild;
    this.element.addEventListener("scroll", () => this.#onScroll());
    const observer = new ResizeObserver(() => this.#place());
    observer.observe(this.list);
    observer.observe(this.element);
    document.addEventListener("acted", () => {
      this.#onScroll(); // The browser tells of a scroll only with its next frame.
      this.#awaited = !this.element.hidden;
      this.#arrived = 0;
    });
  }

  /** Draws or redraws a message, and returns whether it is new. */
  put(data, apps) {
    if (this.messages.has(data.id)) {
      this.messages.get(data.id).redraw(data);
      return false;
    }
    const message = new Message(data, apps);
    this.messages.set(data.id, message);
    this.list.append(message.element);
    const isWatched = !this.element.hidden && !document.hidden;
    if (Date.now() - this.#arrived > TOGETHER_MS) this.#first = isWatched ? message.element : null;
    this.#arrived = Date.now();
    this.#following ||= this.#awaited;
    this.#awaited = false;
    return true;
  }

  remove(id) {
    const element = this.messages.get(id)?.element;
    if (element?.contains(document.activeElement)) this.element.focus({ preventScroll: true });
    element?.remove();
    this.messages.delete(id);
  }

  clear() {
    for (const id of this.messages.keys()) this.remove(id);
    this.unread = 0;
  }

  toPresent() {
    this.#following = true;
    this.#first = null;
    this.#place();
  }

  get #atEnd() {
    const { scrollHeight, scrollTop, clientHeight } = this.element;
    return scrollHeight - scrollTop - clientHeight < NEAR;
  }

  #place() {
    if (this.element.hidden) return;
    if (this.#following) {
      this.element.scrollTop = this.#first?.isConnected ? this.#first.offsetTop : this.element.scrollHeight;
    }
    this.#note();
  }

  /** The browser also scrolls by itself, when something above changes its height. That is not the reader. */
  #onScroll() {
    const { hidden, scrollHeight, scrollTop } = this.element;
    if (hidden || scrollHeight !== this.#height || Math.abs(scrollTop - this.#placed) < 1) return;
    this.#following = this.#atEnd;
    this.#awaited = false;
    this.#first = null;
    this.#note();
  }

  #note() {
    this.#placed = this.element.scrollTop;
    this.#height = this.element.scrollHeight;
    byId("newer").hidden = this.#atEnd;
  }
}
