// The guests' slate: a run of games between two sides, kept in this browser for each ruleset.
(() => {
  const page = document.querySelector(".pub"), slate = page.querySelector("chalk-slate");
  const all = (selector) => [...page.querySelectorAll(selector)];
  const key = `slate:${page.dataset.rules}`, fresh = { won: [0, 0], entries: "", firstDealer: 0 };
  const kept = { names: ["", ""], ...fresh, ...JSON.parse(localStorage.getItem(key)) };

  // The game on the slate counts as soon as it is over, so that undoing its last hand takes the stroke back.
  const wins = () => kept.won.map((count, side) => count + (slate.replay(kept.entries).winner === side));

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
      const name = kept.names[side].trim() || input.placeholder;
      all(".slate-name")[side].textContent = page.querySelector("[data-dealer]").options[side].text = name;
    });
    slate.dataset.firstDealer = page.querySelector("[data-dealer]").value = kept.firstDealer;
    slate.value = kept.entries;
    drawStrokes();
  }

  function keep(changes, redraw = draw) {
    Object.assign(kept, changes);
    redraw();
    localStorage.setItem(key, JSON.stringify(kept));
  }

  const on = (selector, type, act) => page.querySelector(selector).addEventListener(type, act);
  on("chalk-slate", "written", () => keep({ entries: slate.value }, drawStrokes));
  on("[data-names]", "input", () => keep({ names: all("[data-names] input").map((input) => input.value) }));
  on("[data-dealer]", "change", ({ target }) => keep({ firstDealer: Number(target.value) }));
  on("[data-next]", "click", () => {
    keep({ won: wins(), entries: "", firstDealer: slate.replay(kept.entries).dealer });
    slate.querySelector(".slate-figures").focus();
  });
  on("[data-wipe]", "click", ({ target }) => confirm(target.dataset.wipe) && keep(fresh));

  all("[data-names] input").forEach((input, side) => (input.value = kept.names[side]));
  page.hidden = slate.hidden = false;
  draw();
})();
