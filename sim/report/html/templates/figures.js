// Each combatant's card, and the goals. Users' text only ever goes into the page as text nodes.

const byId = (id) => document.getElementById(id);
const battle = JSON.parse(byId("battle").textContent);
const { frames, combatants } = battle;
const last = frames.length - 1;

function make(tag, classes, ...children) {
  const element = document.createElement(tag);
  element.className = classes;
  element.append(...children);
  return element;
}

const sideClass = (side) => (side < 0 ? "" : `side-${side % battle.colours}`);

// A frame holds only the figures that changed; this is each combatant's list of [frame, figure].
const histories = combatants.map(() => []);
frames.forEach((frame, at) => {
  for (const [who, figure] of Object.entries(frame.figures)) histories[who].push([at, figure]);
});
const figureAt = (who, at) => histories[who].findLast(([since]) => since <= at)[1];
// The same goes for goals and doors.
const latest = (key, at) => frames.findLast((frame, number) => number <= at && frame[key])?.[key] ?? [];

const markedIn = (figure, name) => figure.tracks.find(([own]) => own === name)?.[1] ?? 0;

// Whoever's tracks or status this frame changes.
function hurtAt(at) {
  return Object.keys(at ? frames[at].figures : {}).map(Number).filter((who) => {
    const [before, now] = [figureAt(who, at - 1), figureAt(who, at)];
    const hasFallen = before.status !== now.status && ["down", "dead"].includes(now.status);
    return hasFallen || now.tracks.some(([name, marked]) => marked !== markedIn(before, name));
  });
}

function drawTrack([name, marked, size], before) {
  const change = marked - markedIn(before, name);
  const share = (count) => `${size ? (100 * count) / size : 100 * (count > 0)}%`;
  const bar = make("div", size > 0 && size <= 20 ? "bar boxes" : "bar");
  bar.style.cssText = `--old: ${share(marked - Math.max(0, change))}; --marked: ${share(marked)}; --boxes: ${size}`;
  const count = make("span", "", `${marked}/${size}`);
  if (change) count.prepend(make("b", "change", `${change > 0 ? "+" : "−"}${Math.abs(change)}`), " ");
  return make("div", "track", make("span", "faint", name), count, bar);
}

// What differs from `before` is picked out.
function drawCard(card, who, figure, before = figure) {
  const out = figure.status !== "standing";
  const status = out ? [make("span", "chip status", figure.status_word)] : [];
  const conditions = figure.conditions.map((each) => make("span", "chip condition", each));
  card.classList.toggle("out", out);
  card.dataset.who = who;
  card.replaceChildren(
    make("h3", "", drawBadge(who), make("span", "name", combatants[who].name), ...status, make("span", "place", figure.place)),
    make("div", "tracks", ...figure.tracks.map((track) => drawTrack(track, before))),
    make("div", "remarks", ...conditions, figure.remarks.join(" · ")),
  );
  return card;
}

const cards = combatants.map((each) => make("article", `card panel ${each.aboard < 0 ? "" : "crew"}`));
const drawn = [];
const crewOf = (ship) => cards.filter((_, who) => combatants[who].aboard === ship);
battle.sides.forEach((name, side) => {
  const members = combatants.flatMap((each, who) =>
    each.side === side && each.aboard < 0 ? [cards[who], ...crewOf(who)] : [],
  );
  byId("sides").append(make("section", sideClass(side), make("h2", "", name), ...members));
});

const HEADING = 28;

// Not `scrollIntoView`, which would move the whole page on a phone.
function reveal(element, box) {
  const top = element.offsetTop - box.scrollTop;
  if (top < HEADING || top + element.offsetHeight > box.clientHeight) {
    box.scrollTop = element.offsetTop - Math.max(HEADING, (box.clientHeight - element.offsetHeight) / 3);
  }
}

function drawAim([side, kind, words, share, look]) {
  const label = kind === "task" ? kind : battle.sides[side];
  const lead = kind === "fails if" ? "failure if " : "";
  const aim = make("li", `aim ${sideClass(side)} ${look}`, make("b", "", `${label}:`), ` ${lead}${words}`);
  aim.style.setProperty("--share", `${100 * share}%`);
  return aim;
}

function showGoals({ at }) {
  byId("goals").replaceChildren(...latest("goals", at).map(drawAim));
}

function showFigures({ figures, frame, hurt }) {
  figures.forEach((figure, who) => {
    if (drawn[who] !== figure) drawCard(cards[who], who, figure);
    drawn[who] = figure;
    cards[who].classList.toggle("acting", who === frame.actor);
    cards[who].classList.toggle("targeted", who === frame.target);
  });
  for (const who of [frame.actor, frame.target, ...hurt]) if (who >= 0) reveal(cards[who], cards[who].parentNode);
}
