// Opens the slate on one game of a match at a time. Each game's entries live in its hidden field gN_slate.
import { isCapable } from "./capable.js";
import "./slate.js";

class GameSlates extends HTMLElement {
  #form;
  #slate;
  #opensMatch;
  #open = null;
  #typedBefore = {};

  connectedCallback() {
    if (this.#form) return;
    customElements.upgrade(this);
    this.#form = this.closest("form");
    this.#slate = this.querySelector("chalk-slate");
    this.#opensMatch = this.#slate.dataset.firstDealer;
    this.addEventListener("click", ({ target }) => {
      const game = target.closest("[data-opens]")?.dataset.opens;
      if (!game) return;
      this.#show(game === this.#open ? null : game);
      this.scrollIntoView({ block: "nearest" });
    });
    this.addEventListener("written", () => this.#written(this.#open));
    this.#form.addEventListener("input", ({ target }) => this.#heard(target));
    this.querySelector("[data-revert]").addEventListener("click", () => this.#revert());
    this.hidden = false;
    this.#resume();
  }

  #field(game, name) {
    return this.#form.elements[`g${game}_${name}`];
  }

  #scores(game) {
    return [0, 1].map((side) => this.#field(game, side).value.trim());
  }

  #played(game) {
    return this.#slate.replay(this.#field(game, "slate").value);
  }

  #games() {
    return [...this.querySelectorAll("[data-opens]")].map((button) => button.dataset.opens);
  }

  // The deal goes on from game to game. After a game without a slate, nobody here knows whose it is.
  #firstDealer(game) {
    let dealer = this.#opensMatch;
    for (const earlier of this.#games().slice(0, game - 1)) {
      const played = this.#slate.replay(this.#field(earlier, "slate").value, dealer);
      if (!played.over) return "";
      dealer = played.dealer;
    }
    return dealer;
  }

  #show(game) {
    this.#open = game;
    this.#slate.hidden = !game;
    this.#label();
    if (!game) return;
    this.#slate.dataset.firstDealer = this.#firstDealer(game);
    this.#slate.value = this.#field(game, "slate").value;
  }

  // After a reload, play goes on where it stopped.
  #resume() {
    const isRunning = (game) => this.#field(game, "slate").value && !this.#scores(game).join("");
    this.#show(this.#games().find(isRunning) ?? null);
  }

  #label() {
    for (const button of this.querySelectorAll("[data-opens]")) {
      const game = button.dataset.opens, { steps, score } = this.#played(game);
      button.setAttribute("aria-expanded", game === this.#open);
      button.querySelector("small").textContent = steps.length ? score.join(":") : "";
    }
    this.querySelector(".slate-typed-over").hidden = !this.#typedOver().length;
  }

  #store(game, text) {
    const field = this.#field(game, "slate");
    field.value = text;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }

  #setScores(game, scores) {
    scores.forEach((points, side) => {
      const field = this.#field(game, side);
      field.value = points;
      field.classList.remove("filled-in");
    });
  }

  #follow(game, text) {
    const { score, over } = this.#slate.replay(text);
    this.#setScores(game, over || this.#field(game, "kind").value === "clock" ? score : ["", ""]);
  }

  #written(game) {
    const text = this.#slate.value;
    // A stray tap must not cost the typed scores: undoing it brings them back.
    if (!this.#field(game, "slate").value) this.#typedBefore[game] = this.#scores(game);
    if (text) this.#follow(game, text);
    else this.#setScores(game, this.#typedBefore[game] ?? ["", ""]);
    this.#store(game, text);
  }

  #heard(input) {
    const [, game, name] = /^g(\d+)_(slate|kind|[01])$/.exec(input.name) ?? [];
    if (!game) return;
    if (name !== "slate" && name !== "kind") return this.#label();
    const text = this.#field(game, "slate").value, typed = this.#scores(game).join("");
    if (text && (!typed || (name === "kind" && this.#agrees(game)))) this.#follow(game, text);
    if (!this.#open) this.#resume();
    else if (game === this.#open && text !== this.#slate.value) this.#show(game);
    this.#label();
  }

  #agrees(game) {
    return String(this.#scores(game)) === String(this.#played(game).score);
  }

  // Typed figures are what is sent, but the slate stays, since they may be a slip.
  #typedOver() {
    const hasBoth = (game) => this.#field(game, "slate").value && this.#scores(game).join("");
    return this.#games().filter((game) => hasBoth(game) && !this.#agrees(game));
  }

  #revert() {
    for (const game of this.#typedOver()) {
      const text = this.#field(game, "slate").value;
      this.#follow(game, text);
      this.#store(game, text);
    }
  }
}

if (isCapable) customElements.define("game-slates", GameSlates);
