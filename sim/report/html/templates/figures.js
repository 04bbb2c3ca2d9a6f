// Each combatant's card. Users' text only ever goes into the page as text nodes.

const byId = (id) => document.getElementById(id);
const battle = JSON.parse(byId("battle").textContent);
const { frames, combatants } = battle;

function make(tag, classes, ...children) {
  const element = document.createElement(tag);
  element.className = classes;
  element.append(...children);
  return element;
}

const sideClass = (side) => `side-${side % battle.colours}`;

// A frame holds only the figures that changed; this is each combatant's list of [frame, figure].
const histories = combatants.map(() => []);
frames.forEach((frame, at) => {
  for (const [who, figure] of Object.entries(frame.figures)) histories[who].push([at, figure]);
});
const figureAt = (who, at) => histories[who].findLast(([since]) => since <= at)[1];

function initials(name) {
  const words = name.match(/[\p{L}\p{N}]+/gu) ?? ["?"];
  const [first, second = ""] = [...words[0]];
  const end = words.at(-1);
  if (/^\d{2,3}$/.test(end)) return end;
  return first.toUpperCase() + (words.length === 1 ? second : [...end][0]);
}

function drawTrack([name, marked, size]) {
  const bar = make("div", size > 0 && size <= 20 ? "bar boxes" : "bar");
  bar.style.setProperty("--marked", `${size ? (100 * marked) / size : 100 * (marked > 0)}%`);
  bar.style.setProperty("--boxes", size);
  return make("div", "track", make("span", "faint", name), make("span", "", `${marked}/${size}`), bar);
}

function drawCard(card, name, figure) {
  const out = figure.status !== "standing";
  const status = out ? [make("span", "chip status", figure.status_word)] : [];
  const badge = make("span", "badge", initials(name));
  const conditions = figure.conditions.map((each) => make("span", "chip condition", each));
  card.classList.toggle("out", out);
  card.replaceChildren(
    make("h3", "", badge, make("span", "name", name), ...status, make("span", "place", figure.place)),
    make("div", "tracks", ...figure.tracks.map(drawTrack)),
    make("div", "remarks", ...conditions, figure.remarks.join(" · ")),
  );
}

const cards = combatants.map((each) => make("article", `card panel ${each.aboard < 0 ? "" : "crew"}`));
const drawn = [];
const crewOf = (ship) => cards.filter((_, who) => combatants[who].aboard === ship);
const goalLists = battle.sides.map(() => make("div", "goals"));
battle.sides.forEach((name, side) => {
  const members = combatants.flatMap((each, who) =>
    each.side === side && each.aboard < 0 ? [cards[who], ...crewOf(who)] : [],
  );
  byId("sides").append(make("section", sideClass(side), make("h2", "", name), goalLists[side], ...members));
});

const HEADING = 28;

// Not `scrollIntoView`, which would move the whole page on a phone.
function reveal(element, box) {
  const top = element.offsetTop - box.scrollTop;
  if (top < HEADING || top + element.offsetHeight > box.clientHeight) {
    box.scrollTop = element.offsetTop - box.clientHeight / 3;
  }
}

function showGoals(at) {
  const { goals } = frames.findLast((frame, index) => index <= at && frame.goals);
  goalLists.forEach((list, side) => list.replaceChildren(...goals[side].map((line) => make("p", "", line))));
}

function showFigures(figures, frame) {
  figures.forEach((figure, who) => {
    if (drawn[who] !== figure) drawCard(cards[who], combatants[who].name, figure);
    drawn[who] = figure;
    cards[who].classList.toggle("acting", who === frame.actor);
    cards[who].classList.toggle("targeted", who === frame.target);
  });
  for (const card of [cards[frame.actor], cards[frame.target]]) if (card) reveal(card, card.parentNode);
}
