// Keeps the page up to date, part by part, and leaves alone any form that somebody is writing in.
import { drafts, nameOf, restore } from "./store.js";

const PATIENCE = 8000;
const live = document.getElementById("live");
let etag = "";

export class NoAnswer extends Error {}

// Any other status than the expected ones is as good as none: it is worth asking again.
export async function ask(url, expected, options) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE);
  try {
    const headers = { "X-Requested-With": "fetch", ...options.headers };
    const response = await fetch(url, { ...options, headers, signal: patience.signal });
    if (!expected.includes(response.status)) throw new Error(response.statusText);
    return { status: response.status, etag: response.headers.get("ETag"), text: await response.text() };
  } catch (error) {
    throw new NoAnswer(error.message);
  } finally {
    clearTimeout(timer);
  }
}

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
  etag = news.version === live.dataset.version ? answer.etag : "";
  return !etag;
}

// Through the browser's cache, which so always holds the latest page.
export async function refresh() {
  const { text } = await read(location.href, { cache: "no-cache" });
  update(live, new DOMParser().parseFromString(text, "text/html").getElementById("live"));
  etag = "";
}

const isInUse = (form) => drafts.get(nameOf(form)) || form.contains(document.activeElement);
const withoutState = (part) => part.outerHTML.replace(' open=""', "");

function updated(own, fresh) {
  if (own && "parts" in own.dataset) return update(own, fresh);
  if (own && "draft" in own.dataset) {
    if (own.dataset.version !== fresh.dataset.version && !isInUse(own)) return fresh;
    own.elements.seen.value = fresh.elements.seen.value;
    return own;
  }
  return own && withoutState(own) === withoutState(fresh) ? own : fresh;
}

function update(own, fresh) {
  const before = [...own.children];
  const parts = [...fresh.children].map((part) => updated(before.find(({ id }) => id === part.id), part));
  before.filter((part) => !parts.includes(part)).forEach((part) => part.remove());
  if (own.matches("details") && own.dataset.version !== fresh.dataset.version) {
    own.open = fresh.open || (own.open && parts.some((part) => "draft" in part.dataset && isInUse(part)));
  }
  if (fresh.dataset.version) own.dataset.version = fresh.dataset.version;

  // Moving a field would close the keyboard, so the others move around it.
  let last = null;
  for (const part of parts) {
    const inPlace = part === (last ? last.nextElementSibling : own.firstElementChild);
    if (!inPlace && !part.contains(document.activeElement)) last ? last.after(part) : own.prepend(part);
    last = part;
  }
  for (const part of parts.filter((each) => !before.includes(each))) {
    (part.matches("[data-draft]") ? [part] : part.querySelectorAll("[data-draft]")).forEach(restore);
  }
  return own;
}
