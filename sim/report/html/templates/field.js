// Where everyone stands. Those too close to tell apart are moved aside, and crew go with their ship.

const TOKEN = 27;
const MAP_LANES = 6;
const MOST_LANES = 8;
const STRIDES = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6, 7, -7];
const DETOURS = STRIDES.flatMap((far) => STRIDES.map((near) => [far, near]));
const placed = combatants.flatMap((each, who) => (each.aboard < 0 ? [who] : []));
const everyStand = placed.flatMap((who) => histories[who].map(([, figure]) => figure));

function extent(axis, margin) {
  const values = everyStand.map((figure) => figure[axis]);
  const low = values.reduce((a, b) => Math.min(a, b));
  const span = values.reduce((a, b) => Math.max(a, b)) - low;
  return { span, share: (figure) => (span ? margin + ((1 - 2 * margin) * (figure[axis] - low)) / span : 0.5) };
}

const across = extent("x", 0);
const down = extent("y", 0.2);
const zoned = down.span && everyStand.some((figure) => !/\d/.test(figure.place));
const ground = byId("ground");
// On a line, each keeps to a lane of their own within their side, so that nobody jumps about.
const comrades = battle.sides.map((_, side) => placed.filter((who) => combatants[who].side === side));
const largestSide = Math.max(...comrades.map((each) => each.length));
const lanes = down.span ? MAP_LANES : Math.min(largestSide, MOST_LANES);
const laneOf = (who) => comrades[combatants[who].side].indexOf(who) % lanes;
const tokens = new Map();
byId("field").hidden = !across.span && !down.span;
ground.style.height = `${(lanes - 1) * TOKEN}px`;
for (const who of placed) {
  const { name, side } = combatants[who];
  tokens.set(who, make("div", `badge token ${sideClass(side)}`, initials(name)));
  tokens.get(who).title = name;
}
ground.append(...tokens.values());

// Distances are marked along the foot of the field, and zones are named where they lie.
function drawLandmarks() {
  const { clientWidth: width, clientHeight: height } = ground;
  const marked = everyStand.filter((figure) => zoned || !down.span || !figure.y);
  const places = new Map(marked.map((figure) => [`${figure.x} ${figure.y}`, figure]));
  ground.querySelectorAll(".landmark").forEach((each) => each.remove());
  const room = Math.max(64, Math.min(140, width / new Set(marked.map(across.share)).size));
  const taken = [];
  for (const figure of [...places.values()].sort((a, b) => a.x - b.x)) {
    const x = across.share(figure) * width;
    const y = zoned ? down.share(figure) * height : height;
    if (taken.some((spot) => x - spot.x < room && Math.abs(y - spot.y) < TOKEN)) continue;
    taken.push({ x, y });
    const label = make("span", x < room / 2 ? "first" : x > width - room / 2 ? "last" : "", figure.place);
    const landmark = make("div", "landmark", label);
    label.style.maxWidth = `${room}px`;
    Object.assign(landmark.style, { left: `${x}px`, top: `${zoned ? y : 0}px`, bottom: `${height - y}px` });
    ground.prepend(landmark);
  }
}

// The nearest free spot. Those at one distance form a column; those in a zone, a row over its name.
function freeSpot(wanted, taken, width, height) {
  const inward = wanted.x < width / 2 ? TOKEN : -TOKEN;
  const beside = ([far, near]) =>
    zoned
      ? { x: wanted.x + near * inward, y: wanted.y - far * TOKEN }
      : { x: wanted.x + far * inward, y: wanted.y + near * TOKEN };
  const isFree = ({ x, y }) =>
    x >= 0 && x <= width && y >= 0 && y <= height &&
    taken.every((spot) => Math.hypot(spot.x - x, spot.y - y) >= TOKEN - 3);
  return DETOURS.map(beside).find(isFree) ?? wanted;
}

function showField(figures, frame) {
  if (byId("field").hidden) return;
  const { clientWidth: width, clientHeight: height } = ground;
  const carrier = (who) => (who >= 0 && combatants[who].aboard >= 0 ? combatants[who].aboard : who);
  const spots = new Map();
  for (const [who, token] of tokens) {
    const figure = figures[who];
    token.hidden = !["standing", "down", "dead", "surrendered"].includes(figure.status);
    if (token.hidden) continue;
    const wanted = { x: across.share(figure) * width, y: down.span ? down.share(figure) * height : laneOf(who) * TOKEN };
    const spot = freeSpot(wanted, [...spots.values()], width, height);
    spots.set(who, spot);
    Object.assign(token.style, { left: `${spot.x}px`, top: `${spot.y}px` });
    token.classList.toggle("out", figure.status !== "standing");
    token.classList.toggle("acting", who === carrier(frame.actor));
  }
  const ends = [frame.actor, frame.target].map((who) => spots.get(carrier(who)));
  byId("aim").style.display = ends.every(Boolean) ? "" : "none";
  ends.forEach((spot, end) => {
    for (const axis of spot ? "xy" : "") byId("aim").setAttribute(axis + (end + 1), spot[axis]);
  });
}
