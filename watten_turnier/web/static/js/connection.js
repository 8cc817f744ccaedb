// Sends a form without leaving the page, and says so when the connection or the login is gone.
const PATIENCE = 10_000, RETRY = 2000;
const TOKEN = "csrfmiddlewaretoken";

export const pause = () => new Promise((resolve) => setTimeout(resolve, RETRY));

export function tell(trouble, text) {
  for (const note of document.querySelectorAll("[data-trouble]")) {
    note.hidden = note.dataset.trouble !== trouble;
    if (text && !note.hidden) note.querySelector("span").textContent = text;
  }
}

// Tries until there is an answer.
async function ask(url, options) {
  const login = document.querySelector("[data-trouble=login] a").pathname;
  for (;; await pause()) {
    try {
      const response = await fetch(url, { ...options, signal: AbortSignal.timeout(PATIENCE) });
      const page = new DOMParser().parseFromString(await response.text(), "text/html");
      if (new URL(response.url).pathname !== login) return { response, page };
      tell("login");
    } catch {
      tell("offline");
    }
  }
}

function post(url, fields, pageWithToken) {
  fields.set(TOKEN, pageWithToken.querySelector(`[name=${TOKEN}]`)?.value);
  return ask(url, { method: "POST", body: fields });
}

// Answers with the response and the page that the server leads to. Without `fields` it only reads.
export async function send(url, fields) {
  let answer = await (fields ? post(url, fields, document) : ask(url));
  if (fields && answer.response.status === 403) {
    // Logging in again has put this page's token out of date.
    answer = await post(url, fields, (await ask(location.href)).page);
  }
  if (answer.response.ok) tell(null);
  else tell("refused", answer.page.querySelector("main p")?.textContent);
  return answer;
}
