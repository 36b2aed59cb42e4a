// The connection to the game. It comes back by itself, and gets each tap there exactly once.

const SILENCE = 6000; // Milliseconds without an answer, after which a connection is given up.
const RETRY = 700;

export function remembered(name, value) {
  try {
    if (value !== undefined) localStorage.setItem(name, value);
    return localStorage.getItem(name) ?? "";
  } catch {
    return value ?? ""; // Storage is turned off, so a reload will have to join again.
  }
}

export class Link {
  #socket = null;
  #key = remembered("key");
  #view = null; // The latest on this connection.
  #sent = null; // The tap that has yet to be answered.
  #waiting = [];
  #heard = 0;
  #parked = false;

  constructor({ onView, onSound, onDrop }) {
    this.onView = onView;
    this.onSound = onSound;
    this.onDrop = onDrop;
    this.#open();
    setInterval(() => this.#check(), SILENCE / 3);
    document.addEventListener("visibilitychange", () => this.#check());
  }

  get busy() {
    return this.#sent !== null;
  }

  #open() {
    const socket = (this.#socket = new WebSocket(`ws://${location.host}/socket`));
    socket.binaryType = "arraybuffer";
    this.#heard = Date.now();
    socket.onopen = () => this.send({ do: "hello", key: this.#key });
    socket.onmessage = ({ data }) => {
      this.#heard = Date.now();
      if (typeof data !== "string") this.onSound(data);
      else if (data !== "{}") this.#take(JSON.parse(data));
    };
    socket.onclose = () => this.#drop();
  }

  // A phone that has slept can hold a connection that is long dead.
  #check() {
    if (!this.#socket || document.hidden) return;
    if (Date.now() - this.#heard > SILENCE) this.#drop();
    else this.send({ do: "ping" });
  }

  #drop() {
    this.#socket.onclose = this.#socket.onmessage = this.#socket.onopen = null;
    this.#socket.close();
    this.#socket = this.#view = null;
    this.#waiting = [];
    if (this.#parked) return; // Or two windows would take the seat from each other for ever.
    this.onDrop();
    setTimeout(() => this.#open(), RETRY);
  }

  #take(view) {
    const returning = this.#view === null;
    this.#view = view;
    this.#parked = view.screen === "elsewhere";
    if (view.key) remembered("key", (this.#key = view.key));
    if (view.screen !== "console") this.#waiting = [];
    if (view.screen !== "console" || view.taken >= this.#sent?.number) this.#sent = null;
    else if (returning && this.#sent) this.send(this.#sent);
    this.onView(view, returning);
    this.#next();
  }

  send(message) {
    const open = this.#socket?.readyState === WebSocket.OPEN;
    if (open) this.#socket.send(JSON.stringify(message));
    return open;
  }

  // False if there is no connection. A tap is never kept for later, when it might mean another thing.
  tap(what) {
    if (!this.#view) return false;
    this.#waiting.push(what);
    this.#next();
    return true;
  }

  #next() {
    if (this.#sent || !this.#waiting.length) return;
    const { taken, moment } = this.#view;
    this.#sent = { do: "tap", number: taken + 1, moment, ...this.#waiting.shift() };
    this.send(this.#sent);
  }
}
