// The page reads without this. It adds the filters and the Copy buttons, opens what a link points at, and serves Back.
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const byId = (id) => document.getElementById(id);
const filters = byId("filters");
const claims = all(".claim");
const folds = all("details");
const focusable = all("a, summary, input, select, button, [tabindex]");
const fields = ["text", "verdict", "kind"].map((name) => filters.elements[name]);
const plain = (text) => text.toLowerCase().replace(/\s+/g, " ");

// What a claim says and found. Its source and the settings that many claims share would match almost any word.
const searchable = claims.map((claim) => {
  const parts = all(":scope > summary, .finding, .rows :is(th, td, .quiet), .cause, .evidence, .place", claim);
  return plain([claim.dataset.words, ...parts.map((part) => part.textContent)].join(" "));
});

function applyFilters() {
  const [text, verdict, kind] = fields.map((field) => plain(field.value));
  const words = text.split(" ");
  // A sentence of the paper finds its claims by the few words of it that we keep.
  const isQuoted = (claim) => words.length > 3 && all(".place q", claim).some((q) => text.includes(plain(q.textContent)));
  claims.forEach((claim, at) => {
    claim.hidden = !(
      ["", claim.dataset.verdict].includes(verdict)
      && ["", claim.dataset.kind].includes(kind)
      && (words.every((word) => searchable[at].includes(word)) || isQuoted(claim))
    );
  });
  for (const panel of all("[data-of]")) panel.hidden = byId(panel.dataset.of).hidden;
  for (const group of all(".group")) group.hidden = !group.querySelector(".claim:not([hidden]), [data-of]:not([hidden])");
  const shown = claims.filter((claim) => !claim.hidden).length;
  byId("shown").value = `${shown} of ${claims.length} claims`;
  byId("no-match").hidden = shown > 0;
}

function setFilters(values = []) {
  fields.forEach((field, at) => { field.value = values[at] ?? ""; });
  applyFilters();
}

function reveal() {
  const target = all("[id]").find((each) => [each.id, encodeURI(each.id)].includes(location.hash.slice(1)));
  byId("lost").textContent = `This report has nothing at ${location.hash}. The run may have left that claim out.`;
  byId("lost").hidden = Boolean(target) || !location.hash;
  if (!target) return location.hash && scrollTo(0, 0);
  if (target.closest("[hidden]")) setFilters();
  if (target.matches("details")) {
    target.open = true;
    // After the browser's own jump, which would take the focus away again.
    setTimeout(() => target.querySelector("summary").focus({ preventScroll: true }));
  }
  // A cell means little without its panel's title. The browser's own jump comes first here too.
  const show = () => (target.closest("[data-of]") ?? target).scrollIntoView();
  show();
  setTimeout(show);
}

function remember() {
  const place = { top: scrollY, focus: focusable.indexOf(document.activeElement), open: folds.map((each) => each.open) };
  history.replaceState({ ...place, filters: fields.map((field) => field.value) }, "");
}

function arrive() {
  const state = history.state;
  if (!state) return reveal();
  byId("lost").hidden = true;
  folds.forEach((each, at) => { each.open = state.open[at]; });
  setFilters(state.filters);
  // After the browser has restored the form and jumped to the fragment.
  setTimeout(() => {
    setFilters(state.filters);
    focusable[state.focus]?.focus({ preventScroll: true });
    scrollTo(0, state.top);
  });
}

// A mark is too small for a finger, so the nearest one takes a tap.
function nearestMark({ target, clientX, clientY }) {
  const distance = (mark) => {
    const box = mark.getBoundingClientRect();
    return Math.hypot(box.x + box.width / 2 - clientX, box.y + box.height / 2 - clientY);
  };
  const marks = all("a", target.closest(".plot > svg") ?? document.head);
  return marks.filter((mark) => distance(mark) < 24).sort((a, b) => distance(a) - distance(b))[0];
}

filters.addEventListener("input", () => {
  applyFilters();
  // The bar sticks to the top, so the first match may be far above it.
  if (byId("claims").getBoundingClientRect().top < 0) byId("claims").scrollIntoView();
});
filters.addEventListener("reset", () => setFilters());
filters.addEventListener("submit", (event) => event.preventDefault());
byId("expand").addEventListener("click", ({ target }) => {
  const open = target.textContent === "Open all";
  for (const claim of claims) claim.open = open && !claim.hidden;
  target.textContent = open ? "Close all" : "Open all";
});
for (const button of all(".copy")) {
  button.hidden = false;
  button.addEventListener("click", async () => {
    getSelection().selectAllChildren(button.previousElementSibling);
    await navigator.clipboard.writeText(button.previousElementSibling.textContent);
    button.textContent = "Copied";
  });
}
addEventListener("click", (event) => {
  const address = (nearestMark(event) ?? event.target.closest("a"))?.getAttribute("href");
  if (!address?.startsWith("#") || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  remember();
  location.hash === address ? reveal() : (location.hash = address);
});

// The address bar gives no warning that the page is left, so note the place whenever it has settled.
let settling;
for (const type of ["scroll", "input", "toggle", "focusin", "reset"]) {
  addEventListener(type, () => { clearTimeout(settling); settling = setTimeout(remember, 200); }, true);
}
history.scrollRestoration = "manual";
addEventListener("beforeunload", remember);
addEventListener("popstate", () => { clearTimeout(settling); arrive(); });
addEventListener("pageshow", arrive);

filters.hidden = false;
applyFilters();
