// Comfort only: the server fills in the winner's score too, and it alone checks results.
(() => {
  const scoresOf = (game) => [...game.querySelectorAll('input[inputmode="numeric"]')];
  const kindField = (game) => scoresOf(game)[0].form.elements[`g${game.dataset.game}_kind`];
  const kindOf = (game) => kindField(game).value;

  function fillInOther(input, game, target) {
    const other = scoresOf(game).find((field) => field !== input);
    input.classList.remove("filled-in");
    if (input.value && kindOf(game).startsWith("absent")) kindField(game).value = "played";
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

  const fieldsOf = (games) => [...games.querySelectorAll("[data-game]")].flatMap(scoresOf);
  // A walkover's fields are empty, but its real scores may be about to be typed.
  const isUnused = (field) => !field.value && !kindOf(field.closest("[data-game]")).startsWith("absent");

  // Enter goes on by exactly one field and saves only from a game's second, so the winner's score may be typed or not.
  function isLast(field, games) {
    const fields = fieldsOf(games), rest = fields.slice(fields.indexOf(field) + 1);
    return !rest.length || (rest.length % 2 === 0 && isComplete(games) && rest.every(isUnused));
  }

  // A digit that no score has room for begins the next field: 159 is 15 and 9.
  function overflows(field, digit, games) {
    const isAtEnd = field.value && field.selectionStart === field.value.length;
    return isAtEnd && (field.value === "0" || Number(field.value + digit) > Number(games.dataset.highest));
  }

  document.addEventListener("keydown", (event) => {
    const { target: field, key } = event, games = field.closest?.(".games");
    if (!games || field.inputMode !== "numeric" || isLast(field, games)) return;
    if (key === "Enter") event.preventDefault();
    else if (!/^\d$/.test(key) || !overflows(field, key, games)) return;
    const fields = fieldsOf(games);
    fields[fields.indexOf(field) + 1].focus();
  });

  const nameAllWinners = () => document.querySelectorAll(".games").forEach(nameWinners);
  document.addEventListener("focusin", ({ target }) => target.closest(".games") && target.select?.());
  document.addEventListener("live:changed", nameAllWinners);
  nameAllWinners();
  // The first field may have got the focus before this script ran. Typing must replace its score.
  const first = document.activeElement;
  if (first.closest(".games") && first.value === first.defaultValue) first.select();
})();
