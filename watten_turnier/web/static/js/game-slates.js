// Opens the slate on one game of a match at a time. Each game's entries live in its hidden field gN_slate.
customElements.define("game-slates", class extends HTMLElement {
  #form;
  #slate;
  #open = null;
  #typedBefore = {};

  connectedCallback() {
    if (this.#form) return;
    customElements.upgrade(this);
    this.#form = this.closest("form");
    this.#slate = this.querySelector("chalk-slate");
    this.addEventListener("click", ({ target }) => {
      const game = target.closest("[data-opens]")?.dataset.opens;
      if (!game) return;
      this.#show(game === this.#open ? null : game);
      this.scrollIntoView({ block: "nearest" });
    });
    this.addEventListener("written", () => this.#written(this.#open));
    this.#form.addEventListener("input", ({ target }) => this.#heard(target));
    // Not on every key: retyping 15 passes through 1.
    this.#form.addEventListener("change", ({ target }) => {
      const game = /^g(\d+)_[01]$/.exec(target.name)?.[1];
      if (game) this.#typedOver(game);
    });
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

  #show(game) {
    this.#open = game;
    this.#slate.hidden = !game;
    this.#label();
    if (game) this.#slate.value = this.#field(game, "slate").value;
  }

  // After a reload, play goes on where it stopped.
  #resume() {
    const games = [...this.querySelectorAll("[data-opens]")].map((button) => button.dataset.opens);
    const isRunning = (game) => this.#field(game, "slate").value && !this.#scores(game).join("");
    this.#show(games.find(isRunning) ?? null);
  }

  #label() {
    for (const button of this.querySelectorAll("[data-opens]")) {
      const game = button.dataset.opens, { steps, score } = this.#played(game);
      button.setAttribute("aria-expanded", game === this.#open);
      button.querySelector("small").textContent = steps.length ? score.join(":") : "";
    }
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
    const [, game, name] = /^g(\d+)_(slate|kind)$/.exec(input.name) ?? [];
    if (!game) return;
    const text = this.#field(game, "slate").value, typed = this.#scores(game).join("");
    if (text && (!typed || (name === "kind" && this.#agrees(game)))) this.#follow(game, text);
    if (!this.#open) this.#resume();
    else if (game === this.#open && text !== this.#slate.value) this.#slate.value = text;
    this.#label();
  }

  #agrees(game) {
    return String(this.#scores(game)) === String(this.#played(game).score);
  }

  #typedOver(game) {
    if (this.#field(game, "slate").value && this.#scores(game).join("") && !this.#agrees(game)) this.#store(game, "");
  }
});
