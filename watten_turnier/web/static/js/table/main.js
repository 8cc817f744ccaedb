// Every submission goes into the outbox first, and leaves it only with the laptop's answer.
import { isCapable } from "../capable.js";
import { ask, poll } from "../live/poll.js";
import { hasNews, refresh } from "./news.js";
import { drafts, formsIn, keepDrafts, nameOf, outbox, typedIn } from "./store.js";

const notices = document.getElementById("notices");
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);
const formCalled = (name) => formsIn(document).find((form) => nameOf(form) === name);
let isStale = true; // the page may have come from the browser's cache

function tell(place, kind, sentences) {
  const notes = sentences.map((textContent) => {
    const note = Object.assign(document.createElement("p"), { textContent, className: `note ${kind}` });
    note.setAttribute("role", "alert");
    return note;
  });
  place.replaceChildren(...notes);
  if (!document.activeElement.matches("input, select")) place.focus();
}

function showUnsent() {
  document.getElementById("unsent").hidden = !outbox.names().length;
}

async function send(name) {
  const entry = outbox.get(name);
  if (!entry) return; // another tab has sent it meanwhile
  const body = new URLSearchParams({ ...entry.fields, token: entry.token });
  const { text } = await ask(entry.url, [200, 404, 422], { method: "POST", body });
  const { receipt, errors, about } = JSON.parse(text);
  if (outbox.get(name)?.token === entry.token) outbox.remove(name);
  // A draft goes only once the laptop has stored that very draft.
  if (receipt && isSame(entry.typed, drafts.get(name))) drafts.remove(name);
  isStale = true;
  if (receipt) return tell(notices, "success", [receipt]);

  // A refused form may be about to vanish, and its reasons must not go with it.
  tell(notices, "error", errors.map((error) => (about ? `${about}: ${error}` : error)));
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

// A yes to a bare score takes this phone's slates along, so that their penalties are stored too.
function slatesFor(name) {
  return Object.fromEntries(Object.entries(drafts.get(name) ?? {}).filter(([field]) => field.endsWith("_slate")));
}

function queue(form) {
  const name = nameOf(form);
  const typed = "draft" in form.dataset ? typedIn(form) : null;
  const fields = { ...(typed ? {} : slatesFor(name)), ...Object.fromEntries(new FormData(form)) };
  if (isSame(fields, outbox.get(name)?.fields)) return;
  const token = crypto.getRandomValues(new Uint32Array(3)).join("-");
  outbox.put(name, { url: form.getAttribute("action"), fields, token, typed });
}

if (isCapable) {
  keepDrafts();
  showUnsent();
  const exchangeNow = poll(() => exchange().finally(showUnsent), () => outbox.names().length);
  document.querySelector("[data-without-scripts]").hidden = true;

  document.addEventListener("submit", (event) => {
    if (!event.target.dataset.slot) return;
    queue(event.target);
    event.preventDefault(); // only now: should the storage be full, the plain form is sent
    document.activeElement.blur();
    document.querySelectorAll("#notices, .refusals").forEach((place) => place.replaceChildren());
    showUnsent();
    exchangeNow();
  });
}
