// The connection to the game. It comes back by itself, and gets each tap there exactly once.

import { remembered } from "../dom.js";
import { byRequests, bySocket } from "./transports.js";

// Milliseconds.
const TO_CONNECT = 2500;
const SILENCE = 7000; // Without an answer, after which a connection is given up.
const RETRY = 700;
const SLOW_RETRY = 3000;
const FAILURES_BEFORE_SLOW = 30;

/**
 * @typedef {object} Listener
 * @property {(view: View, returning: boolean) => void} onView
 * @property {(wav: ArrayBuffer) => void} onSound
 * @property {() => void} onDrop
 */

export class Link {
  /** @type {import("./transports.js").Transport | null} */
  #transport = null;
  #ways = [bySocket, byRequests]; // The one to try next comes first.
  #key = remembered("localStorage", "key");
  #visit = remembered("sessionStorage", "visit");
  /** The latest on this connection. @type {View | null} */
  #view = null;
  /** The tap that has yet to be answered. @type {{do: string, number: number} | null} */
  #sent = null;
  /** @type {(Tap & {moment: string})[]} */
  #waiting = [];
  #failures = 0;
  #asleep = false;
  #deadline = 0;
  #timer = 0;

  /** @param {Listener} listener */
  constructor(listener) {
    this.listener = listener;
    this.reopen();
    // A phone that has slept can hold a connection that is long dead.
    document.addEventListener("visibilitychange", () => {
      const overdue = this.#transport && Date.now() > this.#deadline;
      if (!document.hidden && (overdue || this.#asleep)) this.reopen();
    });
  }

  get busy() {
    return this.#sent !== null;
  }

  reopen() {
    this.#close();
    // A tab that nobody is looking at must not take the seat from one that is in use.
    this.#asleep = document.hidden;
    if (this.#asleep) return;
    this.#expect(TO_CONNECT * (this.#failures < 2 ? 1 : 2));
    try {
      this.#transport = this.#ways[0]({
        onOpen: () => this.#send({ do: "hello", key: this.#key, visit: this.#visit }),
        onData: (data) => this.#receive(data),
        onClose: () => this.#drop(),
      });
    } catch {
      this.#drop(); // A browser may refuse even to make a WebSocket.
    }
  }

  /** @param {number} within */
  #expect(within) {
    clearTimeout(this.#timer);
    this.#deadline = Date.now() + within;
    this.#timer = setTimeout(() => this.#drop(), within);
  }

  #close() {
    clearTimeout(this.#timer);
    this.#transport?.close();
    this.#transport = this.#view = null;
    this.#waiting = [];
  }

  #drop() {
    const worked = this.#view !== null;
    this.#close();
    if (!worked) {
      this.#ways.reverse();
      this.#failures += 1;
    }
    const otherWayIsUntried = this.#failures % 2 === 1;
    if (!otherWayIsUntried && !document.hidden) this.listener.onDrop();
    const wait = this.#failures > FAILURES_BEFORE_SLOW ? SLOW_RETRY : RETRY;
    this.#timer = setTimeout(() => this.reopen(), otherWayIsUntried ? 0 : wait);
  }

  /** @param {string | ArrayBuffer} data */
  #receive(data) {
    this.#expect(SILENCE);
    if (typeof data !== "string") this.listener.onSound(data);
    else if (data !== "{}") this.#take(JSON.parse(data));
  }

  /** @param {View} view */
  #take(view) {
    const returning = this.#view === null;
    this.#view = view;
    this.#failures = 0;
    this.#visit = remembered("sessionStorage", "visit", view.visit ?? "");
    if (view.screen !== "console") {
      this.#sent = null;
      this.#waiting = [];
    } else {
      if (view.key) this.#key = remembered("localStorage", "key", view.key);
      if (this.#sent && view.taken >= this.#sent.number) this.#sent = null;
      if (this.#sent && returning) this.#send(this.#sent);
    }
    // Or two windows would take the seat from each other for ever.
    if (view.screen === "elsewhere") this.#close();
    this.listener.onView(view, returning);
    this.#next();
  }

  /** @param {object} message */
  #send(message) {
    this.#transport?.send(JSON.stringify(message));
  }

  /** False if there is no connection. @param {object} message */
  send(message) {
    if (this.#view) this.#send(message);
    return this.#view !== null;
  }

  /**
   * False if there is no connection: a tap is never kept for later. It carries the moment that was
   * on the screen, so the game can refuse one that has come to mean something else.
   * @param {Tap} what
   */
  tap(what) {
    if (this.#view?.screen !== "console") return false;
    this.#waiting.push({ ...what, moment: this.#view.moment });
    this.#next();
    return true;
  }

  #next() {
    if (this.#sent || !this.#waiting.length || this.#view?.screen !== "console") return;
    this.#sent = { do: "tap", number: this.#view.taken + 1, ...this.#waiting.shift() };
    this.#send(this.#sent);
  }
}
