// What this browser keeps, shared by all its tabs.
export const storage = (() => {
  try {
    return localStorage ?? {};
  } catch {
    return {}; // A browser that blocks cookies blocks this too. Things then last as long as the page.
  }
})();

// Scanning a card again leaves the older tab behind. It must catch up before anybody writes in it,
// and one that was asleep has heard nothing.
export function onOtherTabs(catchUp) {
  for (const type of ["storage", "pageshow", "focus"]) addEventListener(type, catchUp);
  document.addEventListener("visibilitychange", catchUp);
}
