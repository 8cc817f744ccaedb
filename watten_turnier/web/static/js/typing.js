// From the board to a table and back without loading a page, because a browser drops what is typed meanwhile.
// Here those keys wait, and go on into the next page only if it is the one that they were meant for.
import { send } from "./connection.js";

const SILENCE = 1000;
const isTyping = ({ key, ctrlKey, metaKey, altKey, shiftKey }) =>
  /^(\d|Enter|Backspace|Tab)$/.test(key) && !(ctrlKey || metaKey || altKey || (shiftKey && key === "Tab"));
const waiting = [];
let isLoading = false;
let deafUntil = 0;

function show(page, url) {
  if (url !== location.href) history.pushState(null, "", url);
  document.title = page.title;
  document.body.replaceWith(page.body);
  scrollTo(0, 0);
  document.dispatchEvent(new Event("live:changed"));
  document.querySelector("[autofocus]")?.focus();
}

// What the browser would have done with the key, unless a script of the page takes it.
function press(key) {
  if (!document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }))) return;
  const field = document.activeElement, fields = [...field.form.querySelectorAll("[inputmode=numeric]")];
  if (key === "Enter") field.form.requestSubmit();
  else if (key === "Tab") fields[fields.indexOf(field) + 1]?.focus();
  else if (key === "Backspace") document.execCommand("delete");
  else document.execCommand("insertText", false, key);
}

// After a refusal or a question, whoever types on has not seen it yet. Their keys count again after a pause.
function dropWaiting() {
  if (waiting.length) deafUntil = Date.now() + SILENCE;
  waiting.length = 0;
}

async function submit(form, submitter) {
  const fields = new URLSearchParams(new FormData(form, submitter)), isPost = form.method === "post";
  const url = new URL(form.action);
  if (!isPost) url.search = fields;
  isLoading = true;
  const { response, page } = await send(url, isPost ? fields : null);
  isLoading = false;
  if (response.ok) show(page, response.url);
  if (!response.ok || !document.activeElement.closest("[data-typing=on]")) dropWaiting();
  while (waiting.length && !isLoading) press(waiting.shift());
}

document.addEventListener("submit", (event) => {
  if (!event.target.matches("[data-typing]") || event.defaultPrevented) return;
  event.preventDefault();
  const isEmpty = event.target.matches(".lookup") && !event.target.table.value && !event.target.team.value;
  if (!isLoading && !isEmpty) submit(event.target, event.submitter);
});

addEventListener("keydown", (event) => {
  if (!event.isTrusted || !isTyping(event)) return;
  const isHeldEnter = event.repeat && event.key === "Enter", isDeaf = Date.now() < deafUntil;
  if (!isLoading && !isDeaf && !isHeldEnter) return;
  event.preventDefault();
  event.stopPropagation();
  if (isDeaf) deafUntil = Date.now() + SILENCE;
  else if (!isHeldEnter) waiting.push(event.key);
}, { capture: true });

// A table that was not found stays in its field, so that the scores typed after it cannot open another.
document.addEventListener("focusin", ({ target }) => {
  if (target.matches(".lookup [aria-invalid]")) target.setSelectionRange(target.value.length, target.value.length);
});

// The address has changed without a page being loaded, so going back must load one.
addEventListener("popstate", () => location.reload());
