// Offers names from the register below a field with data-suggest. Nothing is chosen unless somebody
// chooses it, so typing a name and pressing Tab or Enter works as if there were no list.

const PAUSE = 120; // milliseconds without a key, before the server is asked
const FEWEST_LETTERS = 2;

function offerBelow(input) {
  const person = input.form.elements[`${input.name}_person`];
  const list = document.createElement("ul");
  let found = [];
  let marked = -1;
  let timer;

  Object.assign(list, { id: `${input.id}-offers`, className: "offers", role: "listbox", hidden: true });
  list.ariaLabel = input.labels[0].textContent;
  Object.assign(input, { role: "combobox", ariaAutoComplete: "list", ariaExpanded: "false" });
  input.setAttribute("aria-controls", list.id);
  input.after(list);

  function option(offer, at) {
    const item = document.createElement("li");
    const hint = Object.assign(document.createElement("small"), { textContent: offer.hint ?? "" });
    Object.assign(item, { id: `${list.id}-${at}`, role: "option" });
    item.append(offer.name, " ", hint);
    item.addEventListener("click", () => choose(at));
    return item;
  }

  function show(offers) {
    clearTimeout(timer);
    found = offers;
    list.replaceChildren(...offers.map(option));
    list.hidden = !offers.length;
    input.ariaExpanded = String(!list.hidden);
    mark(-1);
  }

  function mark(at) {
    marked = at;
    [...list.children].forEach((item, own) => (item.ariaSelected = String(own === at)));
    input.setAttribute("aria-activedescendant", list.children[at]?.id ?? "");
  }

  function choose(at) {
    input.value = found[at].name;
    if (person) person.value = found[at].id;
    show([]);
  }

  async function ask() {
    const typed = input.value;
    const offers = await fetch(`${input.dataset.suggest}?${new URLSearchParams({ q: typed })}`)
      .then((response) => response.json())
      .then((answer) => answer.found)
      .catch(() => []);
    if (input.value === typed && document.activeElement === input && marked < 0) show(offers);
  }

  input.addEventListener("input", () => {
    if (person) person.value = "";
    clearTimeout(timer);
    mark(-1);
    if (input.value.trim().length < FEWEST_LETTERS) show([]);
    else timer = setTimeout(ask, PAUSE);
  });
  input.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (list.hidden) return;
    if (step || (event.key === "Enter" && marked >= 0)) event.preventDefault();
    if (step) mark(Math.max(-1, Math.min(marked + step, found.length - 1)));
    else if (["Enter", "Tab"].includes(event.key) && marked >= 0) choose(marked);
    else if (event.key === "Escape") show([]);
  });
  input.addEventListener("blur", () => show([]));
  list.addEventListener("mousedown", (event) => event.preventDefault()); // the field keeps the focus
}

document.querySelectorAll("input[data-suggest]").forEach(offerBelow);
