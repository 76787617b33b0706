const byId = (id) => document.getElementById(id);
const { id, deals, grades, pictures } = JSON.parse(byId("data").textContent);
const bytes = Uint8Array.from(atob(pictures), (letter) => letter.charCodeAt(0));
const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
const { pieces, lists, boxes } = await new Response(unpacked).json();

// A phone may reload the page in mid-game, so the deal is kept. Storage can be forbidden.
const key = `pnp-dealer-${id}`;
const state = { current: null, dealt: [], grade: "" };
try {
  Object.assign(state, JSON.parse(localStorage.getItem(key)));
} catch {}

function draw(svg, picture) {
  svg.setAttribute("viewBox", boxes[picture]);
  svg.innerHTML = lists[picture].map((place) => pieces[place]).join("");
  return svg;
}

function score([badge, name, value]) {
  const [item, text, bold] = ["li", "span", "b"].map((tag) => document.createElement(tag));
  const svg = document.createElementNS(byId("map").namespaceURI, "svg");
  if (badge !== null) item.append(draw(svg, badge));
  bold.textContent = value;
  text.append(name, bold);
  item.append(text);
  return item;
}

function show() {
  const layout = deals[state.current];
  for (const part of ["name", "notes", "code"]) byId(part).textContent = layout[part];
  byId("grade").textContent = grades[layout.grade] ?? "";
  byId("scores").replaceChildren(...layout.scores.map(score));
  draw(byId("map"), layout.maps[Number(byId("routes").checked)]);
  try {
    localStorage.setItem(key, JSON.stringify(state));
  } catch {}
}

const suits = (place) => !state.grade || deals[place].grade === state.grade;

function deal() {
  const dealt = new Set(state.dealt);
  const pool = [...deals.keys()].filter(suits);
  let fresh = pool.filter((place) => !dealt.has(place));
  byId("again").hidden = fresh.length > 0;
  if (!fresh.length) {
    state.dealt = state.dealt.filter((place) => !suits(place));
    fresh = pool.filter((place) => place !== state.current || pool.length === 1);
  }
  state.current = fresh[Math.floor(Math.random() * fresh.length)];
  state.dealt.push(state.current);
  show();
}

for (const choice of byId("choices").querySelectorAll("input")) {
  choice.checked = choice.value === state.grade;
  choice.addEventListener("change", () => {
    state.grade = choice.value;
    suits(state.current) ? show() : deal();
  });
}
byId("routes").addEventListener("change", show);
byId("deal").addEventListener("click", deal);
state.current in deals ? show() : deal();
byId("no-script").hidden = true;
byId("controls").hidden = false;
