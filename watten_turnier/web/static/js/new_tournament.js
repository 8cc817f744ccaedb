// Empty fields mean "as the ruleset says", so they show its figures.
const form = document.querySelector("main form");

function showDefaults() {
  const { rounds, games } = form.querySelector('[name="rules"]:checked').closest("label").dataset;
  form.elements.rounds.placeholder = rounds;
  form.elements.games.placeholder = games;
}

form.addEventListener("change", showDefaults);
showDefaults();
