// Where everyone stands on a battle map, with its doors and the last walk.

// In pixels to a square. A map that would be drawn smaller is shown in part, around the event.
const [SMALLEST_SQUARE, CLOSE_SQUARE, LARGEST_SQUARE] = [15, 22, 56];
const plan = document.querySelector(".plan");
const [columns, rows] = [plan.dataset.columns, plan.dataset.rows].map(Number);
const { x: LEFT, y: TOP, width: WIDTH, height: HEIGHT } = plan.viewBox.baseVal;
const centre = (square) => ({ x: (square % columns) + 0.5, y: Math.floor(square / columns) + 0.5 });
const view = { x: LEFT, y: TOP };
let isWhole = false;

function toggleZoom() {
  isWhole = !isWhole;
  byId("zoom").setAttribute("aria-pressed", isWhole);
}

// Along one axis, where the view begins. It stays put while all that matters is in it.
function pan(start, length, [low, high], edge, whole) {
  if (length >= whole) return edge + (whole - length) / 2;
  const wanted = low >= start && high <= start + length ? start : (low + high - length) / 2;
  return Math.max(edge, Math.min(edge + whole - length, wanted));
}

function frameView(subjects) {
  const { clientWidth: width, clientHeight: height } = ground;
  const whole = Math.min(width / WIDTH, height / HEIGHT, LARGEST_SQUARE);
  const [across, down] = ["x", "y"].map((axis) => {
    const values = subjects.map((spot) => spot[axis]);
    return [Math.min(...values) - 1.7, Math.max(...values) + 1.7];
  });
  const close = Math.min(CLOSE_SQUARE, width / (across[1] - across[0]), height / (down[1] - down[0]));
  const square = isWhole || whole >= SMALLEST_SQUARE || !subjects.length ? whole : Math.max(whole, close);
  byId("zoom").hidden = whole >= SMALLEST_SQUARE;
  view.x = pan(view.x, width / square, across, LEFT, WIDTH);
  view.y = pan(view.y, height / square, down, TOP, HEIGHT);
  plan.setAttribute("viewBox", `${view.x} ${view.y} ${width / square} ${height / square}`);
  plan.querySelector(".across").setAttribute("transform", `translate(0 ${Math.max(0, view.y - TOP)})`);
  plan.querySelector(".down").setAttribute("transform", `translate(${Math.max(0, view.x - LEFT)} 0)`);
}

// The fallen who share a square shrink into its corners, under whoever stands there.
function makeRoom(spots, figures) {
  for (const sharers of Map.groupBy(spots.keys(), (who) => figures[who].square).values()) {
    const fallen = sharers.length > 1 ? sharers.filter((who) => figures[who].status !== "standing") : [];
    fallen.forEach((who, rank) => {
      const { x, y } = spots.get(who);
      spots.set(who, { x: x + (rank & 1 ? -0.4 : 0.4), y: y + (rank & 2 ? -0.4 : 0.4), size: 0.55 });
      byId("tokens").prepend(tokens.get(who));
    });
  }
}

function showGround(scene) {
  const { at, figures, frame, hurt } = scene;
  const doors = latest("doors", at);
  plan.querySelectorAll(".door").forEach((door, number) => door.setAttribute("class", `door ${doors[number]}`));
  const spots = new Map(present(figures).map((who) => [who, { ...centre(figures[who].square), size: 0.9 }]));
  makeRoom(spots, figures);
  showTokens(spots, scene);
  const trail = frame.trail.map(centre);
  byId("trail").setAttribute("points", trail.map(({ x, y }) => `${x},${y}`).join(" "));
  byId("trail").setAttribute("class", sideClass(combatants[frame.actor]?.side ?? -1));
  const involved = [frame.actor, frame.target, ...hurt].flatMap((who) => spots.get(carrier(who)) ?? []);
  frameView(involved.length ? [...involved, ...trail] : [...spots.values()]);
}
