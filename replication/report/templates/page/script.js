// The page reads without this. It adds the filters, opens what a link points at, and unfolds the claims for print.
const filters = document.getElementById("filters");
const expand = document.getElementById("expand");
const claims = [...document.querySelectorAll(".claim")];
const shownClaims = () => claims.filter((claim) => !claim.hidden);

// What a claim says and found. Its source and the settings that many claims share would match almost any word.
const searchable = new Map(claims.map((claim) => {
  const parts = claim.querySelectorAll(":scope > summary, .finding, .rows, .blocked-rows");
  const words = [...parts].flatMap((part) => [part, ...part.querySelectorAll("th, td")]).map((part) => part.textContent);
  return [claim, words.join(" ").toLowerCase()];
}));

function applyFilters() {
  const { text, verdict, kind } = Object.fromEntries(new FormData(filters));
  const words = text.toLowerCase().split(/\s+/);
  for (const claim of claims) {
    claim.hidden = !(
      ["", claim.dataset.verdict].includes(verdict)
      && ["", claim.dataset.kind].includes(kind)
      && words.every((word) => searchable.get(claim).includes(word))
    );
  }
  for (const panel of document.querySelectorAll("[data-of]")) {
    panel.hidden = document.getElementById(panel.dataset.of).hidden;
  }
  for (const group of document.querySelectorAll(".group")) {
    group.hidden = !group.querySelector(".claim:not([hidden]), [data-of]:not([hidden])");
  }
  document.getElementById("shown").value = `${shownClaims().length} of ${claims.length} claims`;
  document.getElementById("no-match").hidden = shownClaims().length > 0;
}

function clearFilters() {
  for (const name of ["text", "verdict", "kind"]) filters.elements[name].value = "";
  applyFilters();
}

function reveal(hash) {
  const target = document.getElementById(decodeURIComponent(hash.slice(1)));
  if (!target) return;
  if (target.closest("[hidden]")) clearFilters();
  if (target.matches(".claim")) {
    target.open = true;
    // After the browser's own jump, which would take the focus away again.
    setTimeout(() => target.querySelector("summary").focus({ preventScroll: true }));
  }
  target.scrollIntoView();
}

filters.addEventListener("input", () => {
  applyFilters();
  // The bar sticks to the top, so the first match may be far above it.
  const list = document.getElementById("claims");
  if (list.getBoundingClientRect().top < 0) list.scrollIntoView();
});
filters.addEventListener("reset", clearFilters);
filters.addEventListener("submit", (event) => event.preventDefault());
expand.addEventListener("click", () => {
  const open = expand.textContent === "Open all";
  for (const claim of open ? shownClaims() : claims) claim.open = open;
  expand.textContent = open ? "Close all" : "Open all";
});

addEventListener("hashchange", () => reveal(location.hash));
// A link to the address that is already current changes no hash.
addEventListener("click", (event) => {
  if (event.target.closest("a")?.getAttribute("href") === location.hash) reveal(location.hash);
});

let unfolded = [];
addEventListener("beforeprint", () => {
  unfolded = [...document.querySelectorAll("details:not([open], .source)")];
  for (const details of unfolded) details.open = true;
});
addEventListener("afterprint", () => {
  for (const details of unfolded) details.open = false;
});

filters.hidden = false;
applyFilters();
reveal(location.hash);
