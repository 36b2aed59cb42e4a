// The phones' page. It shows what the game sends, and sends it what is touched. It holds no rules,
// and no words: those come from the game too.

import { announce } from "./announcer.js";
import { watchFocus } from "./input/focus.js";
import { guardAgainstSecondTaps, noteResultShown } from "./input/second_taps.js";
import { Link } from "./link/link.js";
import { isOn, offerOptions, play } from "./options.js";
import { Console } from "./views/console.js";
import { offerDoor, showDoor } from "./views/door.js";
import { watchLayout } from "./views/layout.js";
import { useWords, word } from "./words.js";

const LOST_AFTER = 15000; // Milliseconds without the game, after which the page says that it is gone.

/** @type {View | null} */
let shown = null;
let scanned = "";
let lostTimer = 0;

/** A QR code carries the joining code, after the address. */
function takeScannedCode() {
  scanned = location.hash.slice(1);
  history.replaceState(null, "", "/");
}

/** @param {boolean} sent */
function unlessSent(sent) {
  if (!sent) announce(word("not_sent"));
  return sent;
}

/** @param {object} message */
function send(message) {
  unlessSent(link.send(message));
}

function reportVoice() {
  link.send({ do: "speak", on: isOn("speaks") });
}

/** @param {View} view @param {boolean} returning */
function onView(view, returning) {
  const before = shown;
  const code = view.screen === "code" && scanned;
  shown = view;
  scanned = "";
  clearTimeout(lostTimer);
  lostTimer = 0;
  useWords(view.words);
  if (code) {
    link.send({ do: "code", code });
  } else if (view.screen === "console") {
    seat.show(view);
    if (isOn("speaks") && (returning || before?.screen !== "console")) reportVoice();
  } else {
    seat.hide();
    showDoor(view, view.said[0] !== before?.said[0], send);
  }
  if (!link.busy) noteResultShown();
}

/** @param {string} screen @param {string} note */
function showOwnDoor(screen, note) {
  seat.hide();
  showDoor({ screen, said: [0, note] }, false, send);
}

function onDrop() {
  if (lostTimer || shown?.screen === "off" || shown?.screen === "ended") return;
  if (shown?.screen === "console") seat.showOffline();
  else showOwnDoor("connecting", word("offline"));
  lostTimer = setTimeout(() => showOwnDoor("lost", word("lost")), LOST_AFTER);
}

useWords();
takeScannedCode();
const seat = new Console((what) => unlessSent(link.tap(what)));
const link = new Link({ onView, onSound: play, onDrop });
watchLayout(() => seat.fit());
watchFocus(() => shown?.screen === "console" && link.send({ do: "stir" }));
guardAgainstSecondTaps(() => link.busy);
offerOptions(reportVoice);
offerDoor(send, () => link.reopen());
window.addEventListener("hashchange", () => {
  takeScannedCode();
  link.reopen();
});
