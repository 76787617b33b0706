"use strict";
// The page is never reloaded: pictures change in place, which keeps the scroll position.
// Words from the game only ever go into textContent.

const POLL_MS = 100;
const element = (id) => document.getElementById(id);
let shown = "";
let version = "";
let seed = 1;

function reveal(name, visible) {
  element(name).hidden = !visible;
  document.querySelector(`nav a[href="#${name}"]`).hidden = !visible;
}

function showPages(name, sizes) {
  reveal(name, sizes.length > 0);
  const holder = element(name).querySelector(".pages");
  while (holder.children.length > sizes.length) holder.lastChild.remove();
  sizes.forEach(([width, height], index) => {
    const image = holder.children[index] ?? holder.appendChild(new Image());
    const number = String(index + 1).padStart(2, "0");
    image.alt = `${name}, page ${index + 1}`;
    image.style.aspectRatio = `${width} / ${height}`;
    image.dataset.src = `svg/${name}-${number}.svg?${version}`;
    inView.unobserve(image);
    inView.observe(image);
  });
}

// Only the pages in view are drawn, so a long kit updates as quickly as a short one.
const inView = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (isIntersecting && target.getAttribute("src") !== target.dataset.src) {
      target.src = target.dataset.src;
    }
  }
}, { rootMargin: "150px" });

async function showLayout() {
  const wanted = `layouts/${seed}${element("routes").checked ? "-routes" : ""}.svg?${version}`;
  const card = element("card");
  card.dataset.src = wanted;
  const response = await fetch(wanted);
  const body = await response.blob();
  if (card.dataset.src !== wanted) return;
  element("seed").textContent = response.ok ? `--seed ${seed}` : await body.text();
  if (response.ok) {
    URL.revokeObjectURL(card.src);
    card.src = URL.createObjectURL(body);
  }
}

function showProblems(errors, warnings) {
  const line = (kind) => (text) =>
    Object.assign(document.createElement("p"), { className: kind, textContent: text });
  const lines = [...errors.map(line("error")), ...warnings.map(line("warning"))];
  element("problems").replaceChildren(...lines);
  element("problems").hidden = lines.length === 0;
  document.body.classList.toggle("stale", errors.length > 0);
  element("status").textContent = errors.length ? "Needs mending" : "Up to date";
}

function show(state) {
  document.title = `${state.title} · pnp preview`;
  element("title").textContent = state.title;
  showProblems(state.errors, state.warnings);
  if (state.version === version) return;
  version = state.version;
  for (const name of ["kit", "rulebook", "setups"]) showPages(name, state.documents[name] ?? []);
  reveal("layout", state.hasLayouts);
  if (state.hasLayouts) showLayout();
}

async function poll() {
  try {
    const text = await (await fetch("state")).text();
    if (text !== shown) show(JSON.parse((shown = text)));
  } catch {
    shown = "";
    element("status").textContent = "pnp has stopped";
  }
  setTimeout(poll, shown ? POLL_MS : 10 * POLL_MS);
}

element("reroll").addEventListener("click", () => {
  seed = Math.floor(Math.random() * 1e9);
  showLayout();
});
element("routes").addEventListener("change", showLayout);
element("zoom").addEventListener("input", (event) => {
  document.documentElement.style.setProperty("--page", `${event.target.value}px`);
});
poll();
