// Where everyone stands. Those too close to tell apart are stacked, and crew go with their ship.

const TOKEN = 27;
const TALLEST_STACK = 8;
const placed = combatants.flatMap((each, who) => (each.aboard < 0 ? [who] : []));
const everyStand = placed.flatMap((who) => histories[who].map(([, figure]) => figure));

function extent(axis) {
  const values = everyStand.map((figure) => figure[axis]);
  const low = values.reduce((a, b) => Math.min(a, b));
  const span = values.reduce((a, b) => Math.max(a, b)) - low;
  return { span, share: (figure) => (span ? (figure[axis] - low) / span : 0.5) };
}

const across = extent("x");
const down = extent("y");
const ground = byId("ground");
const stack = Math.min(placed.length, TALLEST_STACK);
const lanes = down.span ? TALLEST_STACK : Math.max(2, stack);
const tokens = new Map();
byId("field").hidden = !across.span && !down.span;
ground.style.height = `${lanes * TOKEN * (down.span ? 1 : 0.75)}px`;
for (const who of placed) {
  const { name, side } = combatants[who];
  tokens.set(who, make("div", `badge token ${sideClass(side)}`, initials(name)));
  tokens.get(who).title = name;
}
ground.append(...tokens.values());

function drawLandmarks() {
  ground.querySelectorAll(".landmark").forEach((each) => each.remove());
  if (down.span) return;
  const places = new Map(everyStand.map((figure) => [across.share(figure), figure.place]));
  const room = Math.max(64, Math.min(120, ground.clientWidth / places.size));
  let free = -Infinity;
  for (const [share, place] of [...places].sort(([a], [b]) => a - b)) {
    if (share * ground.clientWidth < free) continue;
    free = share * ground.clientWidth + room;
    const landmark = make("div", "landmark", make("span", "", place));
    landmark.style.left = `${100 * share}%`;
    landmark.firstChild.style.maxWidth = `${room}px`;
    if (share % 1 === 0) landmark.firstChild.style.transform = `translate(${share ? "calc(2rem - 100%)" : "-2rem"}, .2rem)`;
    ground.prepend(landmark);
  }
}

// The nearest free spot: above or below if there is room, and else a step toward the middle.
function freeSpot(wanted, taken, width, height) {
  const inward = wanted.x < width / 2 ? TOKEN : -TOKEN;
  const clashes = (x, y) => taken.some((spot) => Math.hypot(spot.x - x, spot.y - y) < TOKEN - 3);
  for (let column = 0; column < 6; column++) {
    for (let lane = 0; lane < 2 * lanes; lane++) {
      const x = wanted.x + column * inward;
      const y = wanted.y + (lane % 2 ? -1 : 1) * Math.ceil(lane / 2) * TOKEN;
      if (y >= 0 && y <= height && !clashes(x, y)) return { x, y };
    }
  }
  return wanted;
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
    const wanted = { x: across.share(figure) * width, y: down.share(figure) * height };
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
