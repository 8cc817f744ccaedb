// Comfort only, where winners are ticked: one tick a game, and the keys 1 and 2 tick a side and go on.
(() => {
  const boxesOf = (part) => [...part.querySelectorAll("input")];

  // Before anybody else hears of it, so that a phone's draft never holds both ticks.
  document.addEventListener("input", ({ target: box }) => {
    const game = box.closest(".winners .game");
    if (game && box.checked) boxesOf(game).forEach((other) => (other.checked = other === box));
  }, true);

  document.addEventListener("keydown", (event) => {
    const game = event.target.closest?.(".winners .game");
    if (!game || !["1", "2"].includes(event.key)) return;
    event.preventDefault();
    const box = boxesOf(game)[event.key - 1];
    if (!box.checked) box.click();
    game.nextElementSibling?.querySelector("input").focus();
  });
})();
