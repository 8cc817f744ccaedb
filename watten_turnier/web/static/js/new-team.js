// Enter after the first name goes on to the second. Saving there would enter half a team.
document.addEventListener("keydown", (event) => {
  const { first, second } = event.target.form?.elements ?? {};
  const isPlainEnter = event.key === "Enter" && !event.defaultPrevented; // else it has chosen a suggested name
  if (!isPlainEnter || !second || event.target !== first || second.value) return;
  event.preventDefault();
  second.focus();
});
