// Keeps a page up to date: asks for it again and again, and swaps the [data-live] regions that changed.
(() => {
  const PAUSE = 2500, JITTER = 1000, HURRIED = 200, PATIENCE = 4000, TYPING = 200;
  const regions = (page) => new Map([...page.querySelectorAll("[data-live]")].map((part) => [part.id, part.innerHTML]));
  const offline = document.getElementById("offline");
  const search = document.querySelector("[data-search]");
  let known = regions(document);
  let etag = document.currentScript.dataset.etag;
  let timer, asking, failures = 0;

  function swap(region, html) {
    const movable = () => [...region.querySelectorAll("a, button, .scroll")];
    const before = movable().map((part) => [part.scrollLeft, part === document.activeElement]);
    region.innerHTML = html;
    movable().slice(0, before.length).forEach((part, at) => {
      const [left, focused] = before[at];
      if (left) part.scrollLeft = left;
      if (focused) part.focus({ preventScroll: true });
    });
  }

  function show(html) {
    const fresh = regions(new DOMParser().parseFromString(html, "text/html"));
    if ([...fresh.keys()].join() !== [...known.keys()].join()) return location.reload();
    for (const [id, inner] of fresh) if (inner !== known.get(id)) swap(document.getElementById(id), inner);
    known = fresh;
    document.dispatchEvent(new Event("follow:changed"));
  }

  async function ask() {
    clearTimeout(timer);
    asking?.abort();
    const mine = (asking = new AbortController());
    const deadline = setTimeout(() => mine.abort(), PATIENCE);
    try {
      const headers = etag ? { "If-None-Match": etag } : {};
      const response = await fetch(location.href, { headers, cache: "no-store", signal: mine.signal });
      if (response.ok) {
        show(await response.text());
        etag = response.headers.get("ETag");
      } else if (response.status !== 304) throw new Error(response.statusText);
      document.dispatchEvent(new CustomEvent("follow:answered", { detail: response.headers }));
      failures = 0;
    } catch {
      if (mine === asking) failures += 1;
    }
    clearTimeout(deadline);
    if (mine !== asking) return;
    if (offline) offline.hidden = failures < 2;
    askIn(pause());
  }

  // The jitter keeps a hall of phones from asking in step.
  const pause = () => (document.querySelector("[data-hurry]") ? HURRIED : PAUSE + Math.random() * JITTER);

  function askIn(milliseconds) {
    clearTimeout(timer);
    timer = setTimeout(ask, milliseconds);
  }

  function find(event) {
    event.preventDefault();
    history.replaceState(null, "", `?${new URLSearchParams(new FormData(search))}`);
    askIn(TYPING);
  }

  search?.addEventListener("input", find);
  search?.addEventListener("submit", find);
  document.addEventListener("follow:now", ask);
  document.addEventListener("visibilitychange", () => document.hidden || ask());
  ask();
})();
