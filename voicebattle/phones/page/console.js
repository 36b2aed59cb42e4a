// Show what the game sends, and send it what is touched. The rules are all in the game.
// Every word comes from the game too: in a view, or in index.html and its data attributes.

import { setText, showGrids } from "./grids.js";
import { Link, remembered } from "./link.js";

const $ = (id) => document.getElementById(id);

let shown = null;
let scanned = location.hash.slice(1); // A QR code carries the joining code.
history.replaceState(null, "", "/");

const link = new Link({
  onView: show,
  onSound: play,
  onDrop() {
    if (!$("offline").hidden || shown?.screen === "off") return;
    $("offline").hidden = false;
    announce($("offline").textContent);
  },
});

// A new node is read out even if its words are the same as the last.
function announce(text) {
  const paragraph = document.createElement("p");
  paragraph.textContent = text;
  $("live").replaceChildren(paragraph);
  $("live").scrollTop = 0;
}

function tap(what) {
  const sent = link.tap(what);
  if (!sent) announce($("offline").dataset.notSent);
  return sent;
}

function send(message) {
  if (!link.send(message)) announce($("offline").dataset.notSent);
}

// A button whose words stay is left alone, and so keeps the focus.
function showButtons(parent, wanted, onPress) {
  const labels = wanted.map(([label]) => label);
  for (const button of [...parent.children]) if (!labels.includes(button.textContent)) button.remove();
  wanted.forEach(([label, pressed, value], place) => {
    let button = [...parent.children].find((each) => each.textContent === label);
    if (!button) {
      button = parent.insertBefore(document.createElement("button"), parent.children[place] ?? null);
      button.textContent = label;
    }
    button.onclick = () => onPress(value ?? label);
    if (pressed !== null) button.setAttribute("aria-pressed", pressed);
  });
}

function show(view, returning) {
  const focused = document.activeElement;
  const seated = view.screen === "console";
  const before = returning || shown?.screen !== view.screen ? null : shown;
  $("offline").hidden = true;
  document.body.dataset.screen = view.screen;
  document.body.dataset.mood = view.mood ?? "";
  for (const part of document.querySelectorAll("[data-for]")) {
    part.hidden = part.dataset.for !== view.screen;
  }
  setText($("name"), view.name ?? document.title);
  setText($("status"), view.status ?? $("status").dataset[view.screen]);
  const sides = (view.sides ?? []).map(([side, label]) => [label, null, side]);
  showButtons($("sides"), sides, (side) => send({ do: "sit", side, name: $("player").value }));
  // A second press, before the first is answered, might answer the next question.
  showButtons($("choices"), view.choices ?? [], (choice) => link.busy || tap({ choice }));
  showGrids($("grids"), view.grids ?? [], tap);
  showNews(view.news ?? []);
  announceChanges(view, before);
  shown = view;
  if (focused !== document.body && !focused.getClientRects().length) $("status").focus();
  if (seated && !before && $("speaks").checked) link.send({ do: "speak", on: true });
  if (view.screen === "code" && scanned) link.send({ do: "code", code: scanned });
  scanned = "";
}

function showNews(news) {
  $("news-card").hidden = !news.length;
  const list = $("news");
  while (list.children.length > news.length) list.lastChild.remove();
  [...news].reverse().forEach(([, text], place) => {
    setText(list.children[place] ?? list.appendChild(document.createElement("li")), text);
  });
}

function announceChanges(view, before) {
  const news = view.news ?? [];
  const known = before?.news?.at(-1)?.[0] ?? 0;
  const fresh = before ? news.filter(([number]) => number > known) : news.slice(-1);
  const parts = $("relays").checked ? fresh.map(([, text]) => text) : [];
  // After a reload, an old answer might be read aloud to a room with no earphones in it.
  const answered = before ? before.said[0] !== view.said[0] : view.screen !== "console" || view.key;
  if (answered) parts.push(view.said[1]);
  const moved = view.status && (view.status !== before?.status || fresh.length);
  if (moved && !parts.includes(view.status)) parts.push(view.status);
  if (parts.length) announce(parts.join(" ").trim());
}

let audio = null;
let voice = null;

async function play(wav) {
  if (!audio || !$("speaks").checked) return;
  const buffer = await audio.decodeAudioData(wav);
  voice?.stop();
  voice = new AudioBufferSourceNode(audio, { buffer });
  voice.connect(audio.destination);
  voice.start();
}

// A browser lets a page make sound only once it has been touched.
function allowSound() {
  if ($("speaks").checked) (audio ??= new AudioContext()).resume();
}

let focusReportedAt = 0;

// The table is told that a screen reader may be talking. It is not told where on the page.
function reportFocus() {
  if (shown?.screen === "console" && Date.now() - focusReportedAt > 1000) {
    focusReportedAt = Date.now();
    link.send({ do: "stir" });
  }
}

document.addEventListener("click", allowSound);
document.addEventListener("focusin", reportFocus);
for (const button of document.querySelectorAll("[data-key]")) {
  button.onclick = () => tap({ key: Number(button.dataset.key) || button.dataset.key });
}
$("code-form").onsubmit = (event) => {
  event.preventDefault();
  send({ do: "code", code: $("code").value });
};
$("words-form").onsubmit = (event) => {
  event.preventDefault();
  if (tap({ words: $("words").value })) $("words").value = "";
};
$("leave").onclick = () => send({ do: "leave" });
document.querySelector(".skip").onclick = (event) => {
  event.preventDefault();
  $("keys-title").focus();
};
for (const box of [$("speaks"), $("relays")]) {
  box.checked = (remembered(box.id) || String(box.checked)) === "true";
  box.onchange = () => {
    remembered(box.id, String(box.checked));
    if (!$("speaks").checked) voice?.stop();
    link.send({ do: "speak", on: $("speaks").checked });
  };
}
