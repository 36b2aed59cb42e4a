// The console of a phone that has a seat: one screen for each moment, as the game describes it.

import { announce, changes } from "../announcer.js";
import { all, find, isStale, setText } from "../dom.js";
import { allowDragging } from "../input/dragging.js";
import { focusOn, isByKey, isFocusLost } from "../input/focus.js";
import { isOn } from "../options.js";
import { word } from "../words.js";
import { Boards } from "./boards.js";
import { showButtons } from "./buttons.js";
import { offerDrawer, showDrawer, showKeypad } from "./drawer.js";
import { showEffects } from "./effects.js";
import { allowDismissing, openLayer, showSheetLayer, topLayer } from "./layers.js";
import { showMessage, showStatus, showWarning } from "./message.js";

const SQUARE_IN_FRONT = '.board.front [tabindex="0"]';

export class Console {
  /** @type {ConsoleView | null} */
  #view = null;
  #offline = false;

  /** @param {(what: Tap) => boolean} tap */
  constructor(tap) {
    this.tap = tap;
    this.boards = new Boards(tap, showWarning);
    allowDragging(() => this.boards.own, tap, showWarning);
    allowDismissing();
    offerDrawer(tap);
    find("#read-again").onclick = () => this.#openLetter();
    // A total can be typed, since it has more buttons than three presses would reach.
    find("#main").onkeydown = ({ key }) => {
      if (/^\d$/.test(key)) all(`#main [data-id="hits-${key}"]`)[0]?.click();
    };
  }

  hide() {
    openLayer(null);
    showSheetLayer(false);
    find("#console").hidden = true;
    this.#view = null;
  }

  showOffline() {
    if (!this.#view || this.#offline) return;
    this.#offline = true;
    openLayer(null);
    showSheetLayer(false);
    this.fit();
    announce(word("offline"));
  }

  /** @param {ConsoleView} view */
  show(view) {
    const before = this.#view;
    const latest = before?.news.at(-1);
    // After a restart the numbers begin again, so the item itself is looked for.
    const known = view.news.findIndex(([n, text]) => n === latest?.[0] && text === latest[1]);
    const fresh = before ? view.news.slice(known + 1) : view.news.slice(-1);
    const answered = before !== null && before.said[0] !== view.said[0];
    const pressed = document.activeElement?.closest("#main");
    if (this.#offline) announce(word("back_online"));
    this.#view = view;
    this.#offline = false;

    find("#door").hidden = true;
    find("#console").hidden = false;
    Object.assign(find("#console").dataset, { taken: view.taken, mood: view.mood });
    find("#console").toggleAttribute("data-many", view.main.length > 3);
    /** @param {string} choice */
    const choose = (choice) => this.tap({ choice });
    for (const group of /** @type {const} */ (["cards", "main", "tools"])) {
      showButtons(find(`#${group}`), view[group], choose);
    }
    if (view.status !== before?.status) find("#cards").scrollTop = 0;
    this.boards.show(view);
    showDrawer(view, this.tap);
    showKeypad(view, answered && !fresh.length);
    showWarning("");
    const told = [
      answered ? view.said[1] : "",
      ...fresh.flatMap(([, text, brief]) => [text, brief]),
    ];
    const unread = !this.fit() && told.join(" ").includes(view.message[0].split("\n")[0]);
    this.#showSheet(view, choose);
    if (before && unread && topLayer() !== "keypad") this.#openLetter();
    this.#moveFocus(view, before, Boolean(pressed));
    if (before)
      showEffects(
        fresh.flatMap((item) => item[4]),
        this.boards,
      );
    announce(...changes(view, before, fresh, isOn("relays")));
  }

  /** Fit the words and the grids to the screen. False if the message needs a letter. */
  fit() {
    if (!this.#view) return true;
    const { status, message, detail } = this.#view;
    const texts = detail ? [...message.map((each) => `${each} ${detail}`), detail] : message;
    find("#console").toggleAttribute("data-offline", this.#offline);
    showStatus(this.#offline ? word("offline") : status);
    this.boards.arrange();
    return showMessage(texts);
  }

  #openLetter() {
    setText(find("#letter-text"), `${this.#view?.message[0]}\n${this.#view?.detail}`.trim());
    openLayer("letter");
  }

  /** @param {ConsoleView} view @param {(choice: string) => void} choose */
  #showSheet({ sheet }, choose) {
    const layer = find("#sheet");
    showButtons(find("#sheet-buttons"), sheet?.buttons ?? [], choose);
    setText(find("#sheet-title"), sheet?.title ?? "");
    layer.dataset.kind = sheet?.id ?? "";
    showSheetLayer(sheet !== null);
    if (!isStale(layer, [sheet?.title, topLayer()]) || topLayer() !== "sheet") return;
    const safest = sheet?.id === "question" ? ":last-child" : '[aria-pressed="true"]';
    focusOn(`#sheet-buttons > ${safest}`, "#sheet-buttons > *");
  }

  /** @param {ConsoleView} view @param {ConsoleView | null} before @param {boolean} pressed */
  #moveFocus(view, before, pressed) {
    if (topLayer()) return;
    const movedOn = view.moment !== before?.moment || view.mood !== before.mood;
    if (view.mood === "answer" || view.mood === "dispute") {
      if (movedOn || isFocusLost()) focusOn("#main > *");
    } else if (isFocusLost() || (movedOn && isByKey() && (pressed || view.mood === "aim"))) {
      focusOn("#cards > *", SQUARE_IN_FRONT, "#status");
    }
  }
}
