// What must outlive a reload: drafts of forms, and submissions that the laptop has not answered yet.
import { onOtherTabs, storage } from "../storage.js";

const A_DAY = 24 * 60 * 60 * 1000;

function shelf(prefix) {
  const get = (name) => JSON.parse(storage[prefix + name] ?? "null")?.value;
  const remove = (name) => delete storage[prefix + name];
  const names = () => Object.keys(storage).filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
  const put = (name, value) => (storage[prefix + name] = JSON.stringify({ value, at: Date.now() }));
  names().filter((name) => Date.now() - JSON.parse(storage[prefix + name]).at > A_DAY).forEach(remove);
  return { get, put, remove, names };
}

export const drafts = shelf("draft:");
export const outbox = shelf("outbox:");

export const formsIn = (page) => [...page.querySelectorAll("[data-draft]")];

// A code and a match: nothing kept for one can turn up in another.
export const nameOf = (form) => `${form.getAttribute("action")} ${form.dataset.slot}`;
export const draftedSlots = (action) =>
  drafts.names().map((name) => name.split(" ")).filter(([own]) => own === action).map(([, slot]) => slot);

const typedFields = (form) => [...form.elements].filter(({ name }) => /^g\d/.test(name));
const property = (field) => (field.type === "checkbox" ? "checked" : "value");
export const typedIn = (form) => Object.fromEntries(typedFields(form).map((field) => [field.name, field[property(field)]]));

let isRestoring = false;

export function restore(form) {
  const draft = drafts.get(nameOf(form));
  if (!draft) return;
  const changed = typedFields(form).filter((field) => field.name in draft && field[property(field)] !== draft[field.name]);
  for (const field of changed) field[property(field)] = draft[field.name];
  isRestoring = true;
  for (const field of changed) {
    // The slate and the winners' names follow these events.
    field.dispatchEvent(new Event("input", { bubbles: true }));
    field.closest("details").open = form.closest("details").open = true;
  }
  isRestoring = false;
}

export function keepDrafts() {
  const restoreAll = () => formsIn(document).forEach(restore);
  restoreAll();
  onOtherTabs(restoreAll);
  document.addEventListener("input", ({ target: { form } }) => {
    if (!isRestoring && form?.matches("[data-draft]")) drafts.put(nameOf(form), typedIn(form));
  });
}
