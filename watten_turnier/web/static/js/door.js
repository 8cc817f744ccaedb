// The door's clicks wait in a queue until the server has them. It outlives the page, so every desk page works it off.
import { pause, send, tell } from "./connection.js";

const waiting = () => JSON.parse(sessionStorage.getItem("door") ?? "[]");
const keep = (clicks) => sessionStorage.setItem("door", JSON.stringify(clicks));
let isSending = false;

// A button's name is what a click on it says of the team.
function show(button, isPressed) {
  button.setAttribute("aria-pressed", isPressed);
  button.name = isPressed ? button.dataset.no : button.dataset.yes;
}

function showWaiting() {
  const door = document.getElementById("door");
  door?.querySelectorAll(".unsent").forEach((button) => button.classList.remove("unsent"));
  for (const click of waiting()) {
    const button = door?.action === click.url && document.getElementById(click.id);
    if (!button) continue;
    show(button, click.name === button.dataset.yes);
    button.classList.add("unsent");
  }
}

// No button is replaced, as the next click may be on its way down.
function showStored(page) {
  for (const button of document.querySelectorAll("#door button")) {
    const stored = page.getElementById(button.id);
    if (stored) show(button, stored.getAttribute("aria-pressed") === "true");
  }
  for (const figures of document.querySelectorAll("#door [data-stored]")) {
    const stored = page.getElementById(figures.id);
    if (stored && stored.innerHTML !== figures.innerHTML) figures.replaceChildren(...stored.childNodes);
  }
  // Below the list, where it cannot push the next button from under the finger.
  document.getElementById("door-said")?.replaceChildren(...page.querySelectorAll("[data-said]"));
}

async function sendAll() {
  if (isSending) return;
  isSending = true;
  let refusal;
  for (let click; (click = waiting()[0]); ) {
    const { response, page } = await send(click.url, new URLSearchParams({ [click.name]: click.value }));
    if (response.status >= 500) {
      await pause();
      continue;
    }
    // A refused click springs back, and its reason stays up while the others go through.
    const button = document.getElementById(click.id);
    if (button) show(button, click.name !== button.dataset.yes);
    showStored(page);
    refusal = page.querySelector("main > p[role=alert]")?.textContent ?? refusal;
    if (refusal) tell("refused", refusal);
    keep(waiting().slice(1));
    showWaiting();
  }
  isSending = false;
}

document.addEventListener("submit", (event) => {
  if (event.target.id !== "door") return;
  event.preventDefault();
  const { id, name, value } = event.submitter;
  keep([...waiting(), { url: event.target.action, id, name, value }]);
  showWaiting();
  sendAll();
});

// The second half of a double click would strike out the payment that the first has taken.
document.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("#door button")) event.preventDefault();
});

// Closing the tab would empty the queue.
addEventListener("beforeunload", (event) => {
  if (waiting().length && document.querySelector("[data-trouble]:not([hidden])")) event.preventDefault();
});

showWaiting();
sendAll();
