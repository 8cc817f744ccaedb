// Turns the projector's pages and runs its clock. A list flows into columns, and a page is a window on them.
(() => {
  const PAGE_TIME = 9000, SMALLEST = 0.3;
  const slides = () => [...document.querySelectorAll(".slide")];
  let key, news, page = 0, pages = 1, turning, clockError;

  const pagesOf = (flow) => Math.ceil((flow.scrollWidth - 2) / flow.offsetWidth);

  function shrinkUntil(frame, fits) {
    for (let size = 1; size > SMALLEST; size -= 0.05) {
      frame.style.fontSize = `${size}em`;
      if (fits()) break;
    }
  }

  function fitList(slide, flow) {
    const rows = [...flow.querySelectorAll("li:not(.group)")];
    flow.parentElement.style.fontSize = "";
    slide.classList.add("roomy");
    if (pagesOf(flow) > 1) slide.classList.remove("roomy");
    shrinkUntil(flow.parentElement, () => rows.every((row) => row.getClientRects().length === 1));
    return pagesOf(flow);
  }

  function fitPoster(poster) {
    shrinkUntil(poster, () => poster.offsetHeight <= poster.parentElement.clientHeight);
  }

  function show() {
    const all = slides();
    let slide = all.find((each) => each.dataset.key === key);
    if (!slide || slide.dataset.news !== news) {
      [slide] = all;
      ({ key, news } = slide.dataset);
      page = 0;
      clearInterval(turning);
      turning = setInterval(turn, PAGE_TIME);
    }
    for (const each of all) each.classList.toggle("shown", each === slide);
    tick();
    const flow = slide.querySelector(".flow");
    pages = flow ? fitList(slide, flow) : 1;
    page = Math.min(page, pages - 1);
    if (flow) {
      flow.style.translate = `${-page * flow.offsetWidth}px`;
      const isHalfEmpty = flow.lastElementChild?.getBoundingClientRect().right < slide.clientWidth / 2;
      slide.classList.toggle("half-empty", isHalfEmpty);
      slide.querySelector(".pages").textContent = pages > 1 ? `${page + 1}/${pages}` : "";
    }
    slide.querySelectorAll(".poster").forEach(fitPoster);
  }

  function turn() {
    if (++page >= pages) {
      const keys = slides().map((slide) => slide.dataset.key);
      key = keys[(keys.indexOf(key) + 1) % keys.length];
      page = 0;
    }
    show();
  }

  function tick() {
    const clock = document.querySelector(".shown .clock");
    if (!clock || clockError === undefined) return;
    const left = Math.ceil((clock.dataset.ends - (Date.now() - clockError)) / 1000);
    clock.textContent = left > 0 ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}` : clock.dataset.over;
    clock.classList.toggle("over", left <= 0);
  }

  document.addEventListener("live:answered", ({ detail }) => {
    const error = Date.now() - detail.get("Server-Time");
    // A slow answer must not make the seconds stutter.
    if (clockError === undefined || Math.abs(error - clockError) > 1000) clockError = error;
    tick();
  });
  document.addEventListener("live:changed", show);
  document.addEventListener("dblclick", () => document.documentElement.requestFullscreen());
  addEventListener("resize", show);
  setInterval(tick, 250);
  show();
})();
