// The guests' slate: a run of games between two sides, kept in this browser for each ruleset.
import { isCapable } from "./capable.js";
import "./slate.js";
import { onOtherTabs, storage } from "./storage.js";

const page = document.querySelector(".pub");
const slate = page.querySelector("chalk-slate");
const dealer = page.querySelector("[data-dealer]");
const all = (selector) => [...page.querySelectorAll(selector)];
const KEY = `slate:${page.dataset.rules}`;
const WIPED = { won: [0, 0], entries: "", firstDealer: 0, earlier: [] };
let kept;

// The game on the slate counts as soon as it is over, so that undoing its last hand takes the stroke back.
function wins() {
  const { winner } = slate.replay(kept.entries);
  return kept.won.map((count, side) => (side === winner ? count + 1 : count));
}

function drawStrokes() {
  wins().forEach((count, side) => {
    const strokes = all(".strokes")[side];
    strokes.replaceChildren(...Array.from({ length: count }, () => document.createElement("i")));
    strokes.setAttribute("aria-label", `${all(".slate-name")[side].textContent}: ${count}`);
  });
  page.querySelector("[data-next]").hidden = !slate.replay(kept.entries).over;
}

function draw() {
  all("[data-names] input").forEach((input, side) => {
    if (input.value !== kept.names[side]) input.value = kept.names[side];
    all(".slate-name")[side].textContent = dealer.options[side].text = input.value.trim() || input.placeholder;
  });
  slate.dataset.firstDealer = dealer.value = kept.firstDealer;
  slate.toggleAttribute("data-has-earlier", kept.earlier.length > 0);
  slate.value = kept.entries;
  drawStrokes();
}

function keep(changes, redraw = draw) {
  Object.assign(kept, changes);
  redraw();
  storage[KEY] = JSON.stringify(kept);
}

function load() {
  const stored = { names: ["", ""], ...WIPED, ...JSON.parse(storage[KEY] ?? "{}") };
  if (JSON.stringify(stored) === JSON.stringify(kept)) return;
  kept = stored;
  draw();
}

function nextGame() {
  const { won, entries, firstDealer, earlier } = kept;
  keep({
    won: wins(),
    entries: "",
    firstDealer: slate.replay(entries).dealer,
    earlier: [{ won, entries, firstDealer }, ...earlier],
  });
  slate.querySelector(".slate-figures").focus();
}

function gameBefore() {
  const [last, ...earlier] = kept.earlier;
  keep({ ...last, earlier });
}

if (isCapable) {
  const on = (selector, type, act) => page.querySelector(selector).addEventListener(type, act);
  on("chalk-slate", "written", () => keep({ entries: slate.value }, drawStrokes));
  on("chalk-slate", "back", gameBefore);
  on("[data-names]", "input", () => keep({ names: all("[data-names] input").map((input) => input.value) }));
  on("[data-dealer]", "change", () => keep({ firstDealer: Number(dealer.value) }));
  on("[data-next]", "click", nextGame);
  on("[data-wipe]", "click", ({ target }) => confirm(target.dataset.wipe) && keep(WIPED));
  document.querySelector("[data-without-scripts]").hidden = true;
  page.hidden = slate.hidden = false;
  load();
  onOtherTabs(load);
}
