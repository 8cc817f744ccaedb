// One game, hand by hand. It knows no rule: it looks each score up in the table from slate_table.py.
// Set `value` ("a2 b:misdeal") to redraw it; it fires "written" when somebody changes it.
// With `data-has-earlier`, undoing on an empty slate fires "back".
import { isCapable } from "./capable.js";

const DOUBLE_TAP = 400; // milliseconds

// The second half of a double tap lands on whatever the first has put under the finger, so it is dropped.
function dropDoubleTaps() {
  let isFinger, lastTap = -Infinity;
  document.addEventListener("pointerdown", ({ pointerType }) => (isFinger = pointerType === "touch"), true);
  document.addEventListener("click", (event) => {
    const mayBeSecond = event.detail > 1 || (isFinger && event.detail === 1);
    if (mayBeSecond && event.timeStamp - lastTap < DOUBLE_TAP) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      lastTap = event.target.closest("[data-entry], [data-undo], [data-next]") ? event.timeStamp : -Infinity;
    }
  }, true);
}

class ChalkSlate extends HTMLElement {
  #table;
  #entries = [];

  connectedCallback() {
    if (this.#table) return;
    this.#table = JSON.parse(this.querySelector("script").textContent);
    this.addEventListener("click", ({ target }) => this.#pressed(target.closest("button")));
    this.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !event.target.dataset.letter) return;
      event.preventDefault();
      this.#try(event.target);
    });
  }

  get value() {
    return this.#entries.join(" ");
  }

  set value(text) {
    this.#entries = this.replay(text).steps.map((step) => step.entry);
    this.#showMore(false);
    this.#draw();
  }

  // Follows the entries for as long as the table allows them.
  // The dealer is undefined where the first one is not known.
  replay(text, firstDealer = this.dataset.firstDealer) {
    const { grid, menus, dealers } = this.#table, steps = [];
    let score = [0, 0];
    const menu = () => menus[grid[score[0]][score[1]]];
    for (const entry of text.split(" ")) {
      const change = menu().moves[entry];
      if (!Array.isArray(change)) break;
      score = score.map((points, side) => points + change[side]);
      steps.push({ entry, change, score });
    }
    const over = !Object.keys(menu().moves).length, turns = dealers[firstDealer];
    const winner = over ? Number(score[1] > score[0]) : null;
    return { ...menu(), steps, score, over, winner, dealer: turns?.[steps.length % turns.length] };
  }

  #all(selector) {
    return [...this.querySelectorAll(selector)];
  }

  #name(side) {
    return this.#all(".slate-name")[side].textContent;
  }

  // Counting down, the slate shows what a side still needs.
  #shown(points) {
    const from = Number(this.dataset.countsDownFrom);
    return from ? Math.max(0, from - points) : points;
  }

  #text(pattern, values) {
    return pattern.replace(/\{(\w+)\}/g, (_, key) => values[key]);
  }

  #pressed(button) {
    const { entry, undo, more, try: typed } = button?.dataset ?? {};
    if (entry) this.#write(entry);
    else if (undo === "") this.#undo();
    else if (more === "") this.#showMore(this.querySelector(".slate-more").hidden);
    else if (typed === "") this.#try(button.previousElementSibling);
  }

  #undo() {
    if (this.#entries.length) this.#change(this.#entries.slice(0, -1));
    else this.dispatchEvent(new Event("back"));
  }

  #write(entry, { stayOpen = false } = {}) {
    if (this.#entries.length >= this.#table.most) return this.#refuse(this.#table.full);
    if (!stayOpen) this.#showMore(false);
    this.#change([...this.#entries, entry]);
  }

  #change(entries) {
    const focused = this.querySelector(":focus");
    this.#entries = entries;
    this.#draw();
    this.dispatchEvent(new Event("written", { bubbles: true }));
    // The buttons are new, and whoever plays by keyboard must not lose their place.
    if (!focused || (focused.offsetParent && !focused.disabled)) return;
    const candidates = [...this.#all(`[data-entry="${focused.dataset.entry}"]`), ...this.#all("button:enabled")];
    candidates.find((button) => button.offsetParent)?.focus({ preventScroll: true });
  }

  #try(input) {
    if (!/^\d+$/.test(input.value.trim())) return this.#refuse(this.dataset.noNumber);
    const value = Number(input.value), entry = input.dataset.letter + value;
    const { moves, objections, score } = this.replay(this.value), [a, b] = score.map((points) => this.#shown(points));
    input.value = "";
    if (moves[entry]) return this.#write(entry, { stayOpen: true });
    const [, sentence, penalty] = objections.filter(([from]) => from <= value).pop();
    const offers = Object.keys(moves).filter((move) => move.endsWith(`:${penalty}`));
    this.#refuse(this.#text(this.#table.sentences[sentence], { a, b }), offers);
  }

  #refuse(sentence, offers = []) {
    const refusal = this.querySelector(".slate-refusal");
    refusal.hidden = !sentence;
    refusal.firstElementChild.textContent = sentence;
    this.#offer(".slate-refusal .halves", offers);
    if (sentence) refusal.scrollIntoView({ block: "nearest" });
  }

  #showMore(open) {
    const more = this.querySelector(".slate-more");
    more.hidden = !open;
    this.querySelector("[data-more]").setAttribute("aria-expanded", open);
    if (open) more.scrollIntoView({ block: "nearest" });
  }

  #offer(selector, entries) {
    const halves = this.#all(`${selector} > div`);
    halves.forEach((half, side) => {
      half.replaceChildren();
      half.dataset.name = this.#name(side); // shown again wherever the slate's head may be out of sight
    });
    for (const entry of entries) {
      const { side, value, name } = this.#table.entries[entry], team = this.#name(side);
      const button = Object.assign(document.createElement("button"), { type: "button", textContent: name ?? value });
      button.dataset.entry = entry;
      button.setAttribute("aria-label", name ? `${name}: ${team}` : this.#text(this.dataset.writes, { name: team, what: value }));
      halves[side].append(button);
    }
  }

  #draw() {
    const game = this.replay(this.value), { score, over, winner } = game;
    const offered = (test) => Object.keys(game.moves).filter((entry) => test(this.#table.entries[entry]));
    this.#offer(".slate-usual", offered((entry) => entry.usual));
    this.#offer(".slate-higher", offered((entry) => entry.value && !entry.usual));
    this.#offer(".slate-named .halves", offered((entry) => entry.name));
    this.querySelector(".slate-named").hidden = !offered((entry) => entry.name).length;
    this.#refuse("");
    if (over) this.#showMore(false);
    this.querySelector("[data-more]").disabled = over;
    this.querySelector("[data-undo]").disabled = !game.steps.length && !this.hasAttribute("data-has-earlier");
    this.querySelector(".slate-end").textContent = over
      ? this.#text(this.dataset.wins, { name: this.#name(winner), score: `${this.#shown(score[winner])}:${this.#shown(score[1 - winner])}` })
      : "";
    score.forEach((points, side) => {
      const gespannt = game.gespannt[side];
      this.#all(".slate-total")[side].textContent = this.#shown(points);
      this.#all(".slate-gespannt")[side].classList.toggle("off", !gespannt || over);
      this.#all(".slate-deals")[side].classList.toggle("off", game.dealer !== side || over);
      this.#all("ol")[side].classList.toggle("gespannt", gespannt);
      this.#all("[data-letter]")[side].setAttribute("aria-label", this.#text(this.dataset.writes, { name: this.#name(side), what: "…" }));
    });
    this.#drawFigures(game.steps);
  }

  #drawFigures(steps) {
    const columns = this.#all("ol");
    columns.forEach((column) => column.replaceChildren());
    for (const step of steps) {
      const { side, name } = this.#table.entries[step.entry];
      const column = step.change[1 - side] ? 1 - side : side;
      const figure = document.createElement("li");
      const written = this.dataset.countsDownFrom ? this.#shown(step.score[column]) : step.change[column];
      figure.append(String(written).replace("-", "−"));
      if (name) figure.append(Object.assign(document.createElement("small"), { textContent: name }));
      figure.classList.toggle("latest", step === steps[steps.length - 1]);
      columns[column].append(figure);
    }
    const figures = this.querySelector(".slate-figures");
    figures.scrollTop = figures.scrollHeight;
  }
}

if (isCapable) {
  customElements.define("chalk-slate", ChalkSlate);
  dropDoubleTaps();
}
