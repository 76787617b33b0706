"use strict";
// The page is never reloaded: pictures change in place, which keeps the scroll position.
// Words from the game only ever go into textContent.

const POLL_MS = 50;
const DOCUMENTS = ["kit", "rulebook", "setups"];
const element = (id) => document.getElementById(id);
let shown = "";
let versions = {};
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
    const page = `${name}-${String(index + 1).padStart(2, "0")}`;
    if (!holder.children[index]) {
      const link = Object.assign(document.createElement("a"), { target: "_blank" });
      link.href = `svg/${page}.svg`;
      holder.appendChild(link).append(Object.assign(new Image(), { alt: page }));
    }
    holder.children[index].firstChild.style.aspectRatio = `${width} / ${height}`;
  });
}

function isInView(node) {
  const { top, bottom, height } = node.getBoundingClientRect();
  return height > 0 && bottom > 0 && top < innerHeight;
}

// Only what is in view is drawn, so a long kit updates as quickly as a short one.
function drawWhatIsInView() {
  const pixels = Math.ceil(element("zoom").value * Math.max(devicePixelRatio, 1.5) / 50) * 50;
  const drawing = [];
  for (const name of DOCUMENTS) {
    for (const image of [...element(name).querySelectorAll("img")].filter(isInView)) {
      const wanted = `png/${pixels}/${image.alt}.png?${versions[name]}`;
      if (image.getAttribute("src") === wanted) continue;
      image.src = wanted;
      drawing.push(image.decode());
    }
  }
  if (isInView(element("layout"))) drawing.push(showLayout());
  return Promise.allSettled(drawing);
}

async function showLayout() {
  const wanted = `layouts/${seed}${element("routes").checked ? "-routes" : ""}.svg?${versions.kit}`;
  const card = element("card");
  if (card.dataset.src === wanted) return;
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
  versions = state.versions;
  for (const name of DOCUMENTS) showPages(name, state.documents[name] ?? []);
  reveal("layout", state.hasLayouts);
}

async function poll() {
  try {
    const inView = DOCUMENTS.filter((name) => isInView(element(name)));
    const text = await (await fetch(`state?${inView}`)).text();
    if (text !== shown) show(JSON.parse((shown = text)));
    await drawWhatIsInView();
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
