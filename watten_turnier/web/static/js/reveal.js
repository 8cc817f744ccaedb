// The organiser's keys at the ceremony. The server heeds them only from a browser that is logged in.
(() => {
  const MOVES = { " ": "next", ArrowRight: "next", ArrowDown: "next", PageDown: "next", ArrowLeft: "back", ArrowUp: "back", PageUp: "back" };

  document.addEventListener("keydown", async (event) => {
    const step = document.querySelector("[data-reveal]");
    const token = document.cookie.match(/\bcsrftoken=(\w+)/)?.[1];
    const pressesButton = event.key === " " && event.target.closest("button");
    if (!step || !token || !MOVES[event.key] || pressesButton || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (event.repeat) return; // a key held down must not run through to the winner
    const body = new URLSearchParams({ move: MOVES[event.key], seen: step.dataset.seen, csrfmiddlewaretoken: token });
    await fetch(step.dataset.reveal, { method: "POST", body, redirect: "manual" }).catch(() => {});
    document.dispatchEvent(new Event("live:now"));
  });
})();
