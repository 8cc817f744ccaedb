// How every page hears news: at the desk, in the hall, on the projector and on the tables' phones.
import { morph } from "./morph.js";

const PAUSE = 2500;
const JITTER = 1000; // keeps a hall of phones from asking in step
const HURRIED_PAUSE = 200;
const PATIENCE = 8000;

export class NoAnswer extends Error {}

// Any other status than the expected ones is as good as none: it is worth asking again.
export async function ask(url, expected, options) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE);
  try {
    const headers = { "X-Requested-With": "fetch", ...options.headers };
    const response = await fetch(url, { ...options, headers, signal: patience.signal });
    if (!expected.includes(response.status)) throw new Error(response.statusText);
    return { status: response.status, headers: response.headers, text: await response.text() };
  } catch (error) {
    throw new NoAnswer(error.message);
  } finally {
    clearTimeout(timer);
  }
}

export const parsed = (html) => new DOMParser().parseFromString(html, "text/html");

// Brings the [data-live] regions up to date. If the fresh page has others, it is another page.
export function show(page) {
  const [own, fresh] = [document, page].map((each) => [...each.querySelectorAll("[data-live]")]);
  const ids = (regions) => regions.map(({ id }) => id).join();
  if (ids(own) !== ids(fresh)) return location.reload();
  own.forEach((region, at) => morph(region, fresh[at]));
  document.dispatchEvent(new Event("live:changed"));
}

// Runs `exchange` now and every few seconds, never twice at once. Returns a way to run it sooner.
export function poll(exchange, isNeededUnseen = () => false) {
  let timer, isBusy, isCalledAgain;

  function pause() {
    if (isCalledAgain) return 0;
    return document.querySelector("[data-hurry]") ? HURRIED_PAUSE : PAUSE + JITTER * Math.random();
  }

  async function now() {
    isCalledAgain = isBusy;
    if (isBusy) return;
    clearTimeout(timer);
    isBusy = true;
    const failure = await exchange().then(() => null, (error) => error);
    isBusy = false;
    document.getElementById("offline")?.toggleAttribute("hidden", !failure);
    timer = setTimeout(() => (!document.hidden || isNeededUnseen()) && now(), pause());
    if (failure && !(failure instanceof NoAnswer)) throw failure;
  }

  document.addEventListener("visibilitychange", () => document.hidden || now());
  document.addEventListener("live:now", now);
  addEventListener("online", now);
  now();
  return now;
}
