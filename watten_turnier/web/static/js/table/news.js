// Asks whether the page has changed, and fetches it if so. A form that somebody is writing in is left alone.
import { NoAnswer, ask, parsed, show } from "../live/poll.js";
import { draftedSlots, drafts, formsIn, nameOf, restore } from "./store.js";

const live = document.getElementById("live");
const LOOK_FIRST = 1500; // milliseconds
let etag = "";
let isFirstLook = true;

async function read(url, options) {
  const answer = await ask(url, [200, 304, 404], options);
  if (answer.status !== 404) return answer;
  location.reload(); // the code was replaced, and its address says so
  throw new NoAnswer();
}

export async function hasNews() {
  const answer = await read(live.dataset.news, { cache: "no-store", headers: { "If-None-Match": etag } });
  if (answer.status === 304) return false;
  const news = JSON.parse(answer.text);
  document.getElementById("place").textContent = news.place;
  // Only a page that is up to date may ask "anything since this?", or a failed refresh would be its last.
  etag = news.version === live.dataset.shows ? answer.headers.get("ETag") : "";
  return !etag;
}

// Through the browser's cache, which so always holds the latest page.
export async function refresh() {
  const staying = staysWith();
  const { text } = await read(location.href, { cache: "no-cache", headers: { "X-Stays-With": staying } });
  if (staying !== staysWith()) return refresh(); // somebody has begun to write meanwhile
  const page = parsed(text);
  const before = [...document.forms];
  for (const form of formsIn(document)) carryOver(form, page.getElementById(form.id));
  holdStill(formsIn(document).find(isInUse), () => show(page));
  for (const form of [...document.forms].filter((each) => !before.includes(each))) {
    if (form.matches("[data-draft]")) restore(form);
    if (form.matches("[data-answer]")) pause(form.querySelector("button"));
  }
  etag = "";
  isFirstLook = false;
}

// The page keeps its match for as long as that is open. One just scanned may be the browser's old copy,
// and goes by what this phone was writing.
function staysWith() {
  if (!isFirstLook) return live.querySelector("[data-playing]")?.dataset.playing ?? "";
  return new URLSearchParams(location.search).has("match") ? "" : draftedSlots(location.pathname).join(" ");
}

// What appears above a slate must not push other buttons under the thumb.
function holdStill(form, change) {
  const top = form?.getBoundingClientRect().top;
  change();
  if (form?.offsetParent && top < innerHeight) scrollBy(0, form.getBoundingClientRect().top - top);
}

// A tap that was already on its way is no answer to scores that have only just appeared.
function pause(button) {
  button.disabled = true;
  setTimeout(() => (button.disabled = false), LOOK_FIRST);
}

const isInUse = (form) => drafts.get(nameOf(form)) || form.contains(document.activeElement);

function carryOver(form, fresh) {
  if (!fresh) return;
  form.elements.seen.value = fresh.elements.seen.value;
  if (isInUse(form)) {
    fresh.closest("[data-version]").dataset.version = form.closest("[data-version]").dataset.version;
  }
}
