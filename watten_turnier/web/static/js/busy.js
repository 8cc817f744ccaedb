// A restore or an import of a very large field takes seconds, in which the old page would look stuck.
const PATIENCE = 700;
const notice = document.getElementById("busy").content.firstElementChild;
let timer;

function expectNextPage(event) {
  if (event.defaultPrevented) return;
  clearTimeout(timer);
  timer = setTimeout(() => document.querySelector("main").append(notice), PATIENCE);
}

addEventListener("submit", (event) => event.target.matches("[method=post]:not([target])") && expectNextPage(event));
addEventListener("click", (event) => {
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
  if (event.target.closest("a[data-slow]") && !opensElsewhere) expectNextPage(event);
});
addEventListener("pagehide", () => {
  clearTimeout(timer);
  notice.remove();
});
