// Comfort only: the slate for three is in its address, and this browser remembers the last one.
import { storage } from "./storage.js";

const form = document.querySelector(".three");
const KEY = `three:${form.dataset.rules}`;

if (new URLSearchParams(location.search).has("slate")) storage[KEY] = String(new URLSearchParams(new FormData(form)));
else if (storage[KEY]) location.replace(`?${storage[KEY]}`);

const figures = form.querySelector(".slate-figures");
figures.scrollTop = figures.scrollHeight;
form.querySelector("[data-wipe]").addEventListener("click", (event) => {
  if (!confirm(event.target.dataset.wipe)) event.preventDefault();
});
