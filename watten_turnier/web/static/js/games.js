// Comfort only: the server fills in the winner's score too, and it alone checks results.
(() => {
  const scoresOf = (game) => [...game.querySelectorAll('input[inputmode="numeric"]')];
  const kindOf = (game) => scoresOf(game)[0].form.elements[`g${game.dataset.game}_kind`].value;

  function fillInOther(input, game, target) {
    const other = scoresOf(game).find((field) => field !== input);
    input.classList.remove("filled-in");
    if (other.value && !other.classList.contains("filled-in")) return;
    const lost = /^\d+$/.test(input.value.trim()) && Number(input.value) < target && kindOf(game) === "played";
    other.value = lost ? target : "";
    other.classList.toggle("filled-in", lost);
  }

  function winnerOf(game) {
    const kind = kindOf(game);
    if (kind.startsWith("absent")) return { "absent-0": 1, "absent-1": 0 }[kind] ?? null;
    const [first, second] = scoresOf(game).map((field) => parseInt(field.value, 10));
    return first > second ? 0 : second > first ? 1 : null;
  }

  function nameWinners(games) {
    const sides = games.querySelectorAll(".side");
    for (const game of games.querySelectorAll("[data-game]")) {
      const winner = winnerOf(game), output = game.querySelector("output");
      output.textContent = winner === null ? "" : `${games.dataset.wins} ${sides[winner].dataset.name}`;
      output.classList.toggle("second", winner === 1);
    }
  }

  function isComplete(games) {
    const winners = [...games.querySelectorAll("[data-game]")].map(winnerOf);
    const mostWins = Math.max(...[0, 1].map((side) => winners.filter((winner) => winner === side).length));
    return !winners.includes(null) || mostWins >= Number(games.dataset.winsNeeded || Infinity);
  }

  document.addEventListener("input", ({ target: input, isTrusted }) => {
    const games = input.form?.querySelector(".games"), game = input.closest("[data-game]");
    if (!games) return;
    if (isTrusted && game && scoresOf(game).includes(input)) fillInOther(input, game, Number(games.dataset.target));
    nameWinners(games);
  });

  // Enter goes on by exactly one field, so that typing both scores never lands in the wrong game.
  document.addEventListener("keydown", (event) => {
    const games = event.target.closest?.(".games");
    if (event.key !== "Enter" || !games || event.target.inputMode !== "numeric" || isComplete(games)) return;
    const fields = [...games.querySelectorAll("[data-game]")].flatMap(scoresOf);
    const next = fields[fields.indexOf(event.target) + 1];
    if (!next) return;
    event.preventDefault();
    next.focus();
  });

  document.addEventListener("focusin", ({ target }) => target.closest(".games") && target.select?.());
  document.querySelectorAll(".games").forEach(nameWinners);
  // The first field may have got the focus before this script ran. Typing must replace its score.
  const first = document.activeElement;
  if (first.closest(".games") && first.value === first.defaultValue) first.select();
})();
