// Keeps a page up to date by asking for it again, and searches as a guest types.
import { ask, parsed, poll, show } from "./live/poll.js";

const TYPING = 200;
const search = document.querySelector("[data-search]");
let shown = { url: location.href, etag: document.querySelector("[data-etag]").dataset.etag };
let typing;

const now = poll(async () => {
  const url = location.href;
  if (!document.querySelector("[data-live]")) return;
  const headers = url === shown.url && shown.etag ? { "If-None-Match": shown.etag } : {};
  const answer = await ask(url, [200, 304], { headers, cache: "no-store" });
  if (url !== location.href) return; // it is about another page or search
  if (answer.status === 200) {
    show(parsed(answer.text));
    shown = { url, etag: answer.headers.get("ETag") };
  }
  document.dispatchEvent(new CustomEvent("live:answered", { detail: answer.headers }));
});

function find(event) {
  event.preventDefault();
  history.replaceState(null, "", `?${new URLSearchParams(new FormData(search))}`);
  clearTimeout(typing);
  typing = setTimeout(now, TYPING);
}

search?.addEventListener("input", find);
search?.addEventListener("submit", find);
