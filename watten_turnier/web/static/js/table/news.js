// Asks whether the page has changed, and fetches it if so. A form that somebody is writing in is left alone.
import { NoAnswer, ask, parsed, show } from "../live/poll.js";
import { drafts, formsIn, nameOf, restore } from "./store.js";

const live = document.getElementById("live");
let etag = "";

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
  const page = parsed((await read(location.href, { cache: "no-cache" })).text);
  const before = formsIn(document);
  for (const form of before) carryOver(form, page.getElementById(form.id));
  show(page);
  formsIn(document).filter((form) => !before.includes(form)).forEach(restore);
  etag = "";
}

function carryOver(form, fresh) {
  if (!fresh) return;
  form.elements.seen.value = fresh.elements.seen.value;
  if (drafts.get(nameOf(form)) || form.contains(document.activeElement)) {
    fresh.closest("[data-version]").dataset.version = form.closest("[data-version]").dataset.version;
  }
}
