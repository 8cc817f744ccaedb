// Every submission goes into the outbox first, and leaves it only with the laptop's answer.
import { ask, poll } from "../live/poll.js";
import { hasNews, refresh } from "./news.js";
import { drafts, formsIn, nameOf, outbox, restore, typedIn } from "./store.js";

const notices = document.getElementById("notices");
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);
const formCalled = (name) => formsIn(document).find((form) => nameOf(form) === name);
let isStale = true; // the page may have come from the browser's cache

function tell(place, kind, sentences) {
  const notes = sentences.map((textContent) => Object.assign(document.createElement("p"), { textContent, className: `note ${kind}` }));
  notes.forEach((note) => note.setAttribute("role", "alert"));
  place.replaceChildren(...notes);
  if (!document.activeElement.matches("input, select")) place.focus();
}

function showUnsent() {
  document.getElementById("unsent").hidden = !outbox.names().length;
}

async function send(name) {
  const entry = outbox.get(name);
  const body = new URLSearchParams({ ...entry.fields, token: entry.token });
  const { text } = await ask(entry.url, [200, 404, 422], { method: "POST", body });
  const { receipt, errors } = JSON.parse(text);
  if (outbox.get(name)?.token === entry.token) outbox.remove(name);
  if (receipt && (!entry.typed || isSame(entry.typed, drafts.get(name)))) drafts.remove(name);
  isStale = true;
  if (receipt) return tell(notices, "success", [receipt]);

  // A refused form may be about to vanish, and its reasons must not go with it.
  tell(notices, "error", errors);
  await refresh();
  const refusals = entry.typed && formCalled(name)?.querySelector(".refusals");
  if (refusals) {
    notices.replaceChildren();
    refusals.closest("details").open = true;
    tell(refusals, "error", errors);
  }
}

async function exchange() {
  for (const name of outbox.names()) await send(name);
  showUnsent();
  if (isStale) {
    await refresh();
    isStale = false;
  } else if (await hasNews()) {
    await refresh();
    notices.querySelector(".success")?.remove(); // the page may know better by now
  }
}

formsIn(document).forEach(restore);
showUnsent();
const now = poll(() => exchange().finally(showUnsent), () => outbox.names().length);

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.dataset.slot) return;
  const name = nameOf(form), fields = Object.fromEntries(new FormData(form));
  if (!isSame(fields, outbox.get(name)?.fields)) {
    const token = crypto.getRandomValues(new Uint32Array(3)).join("-");
    const typed = "draft" in form.dataset ? typedIn(form) : null;
    outbox.put(name, { url: form.getAttribute("action"), fields, token, typed });
  }
  event.preventDefault();
  document.activeElement.blur();
  document.querySelectorAll("#notices, .refusals").forEach((place) => place.replaceChildren());
  showUnsent();
  now();
});
