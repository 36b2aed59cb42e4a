// Hits flash and buzz, and a sinking gets a scene of its own. None of it takes a tap or moves anything.

import { shipPicture } from "../art/ships.js";
import { add, find, setVariables } from "../dom.js";
import { isOn } from "../options.js";

const SCENE_LASTS = 2400; // Milliseconds. styles/motion.css has the same.
const BUZZES = { hit: [70], sunk: [120, 60, 120, 60, 320] };

/** @type {[Extract<Effect, {kind: "sunk"}>, boolean][]} */
let scenes = [];
let timer = 0;

/** @param {HTMLElement | null} element */
function flash(element) {
  if (!element || element.classList.contains("flash")) return;
  element.classList.add("flash");
  setTimeout(() => element.classList.remove("flash"), 700);
}

/** @param {Extract<Effect, {kind: "sunk"}>} sinking @param {boolean} own */
function stage({ ship, shape, text }, own) {
  const scene = add(find("#event"), "div", { class: own ? "scene own" : "scene" });
  const horizon = add(scene, "div", { class: "horizon" });
  horizon.append(shipPicture(ship, shape));
  for (let order = 0; order < 5; order++) setVariables(add(horizon, "i"), { order });
  add(scene, "p", {}, text);
}

function playNextScene() {
  clearTimeout(timer);
  find("#event").replaceChildren();
  const next = scenes.shift();
  if (next) stage(...next);
  timer = next ? setTimeout(playNextScene, SCENE_LASTS) : 0;
}

// A player who has gone on playing needs to see the grid.
document.addEventListener("pointerdown", () => {
  scenes = [];
  playNextScene();
});

/** @param {Effect[]} effects @param {import("./boards.js").Boards} boards */
export function showEffects(effects, boards) {
  for (const effect of effects) {
    const own = effect.side === boards.own?.grid.side;
    if (effect.kind === "hit") flash(boards.showing(effect.side));
    else scenes.push([effect, own]);
  }
  if (scenes.length && !timer) playNextScene();
  if (effects.length && isOn("buzzes")) {
    navigator.vibrate?.(BUZZES[effects.some(({ kind }) => kind === "sunk") ? "sunk" : "hit"]);
  }
}
