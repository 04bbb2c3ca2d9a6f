// Zones as boxes, joined where they are next to each other, with everyone inside their own.

const [GAP, PADDING, NAME, LARGEST_TOKEN] = [14, 4, 18, 30];
const ROOMY = { width: 68, height: 46 };
const { zones, links, places } = battle.ground;
let boxes = [];
let drawnFor = "";

const ranks = (axis) => [...new Set(zones.map((zone) => zone[axis]))].sort((a, b) => a - b);

// Each zone's [column, row]: where its system puts it, if that leaves room, and else in a winding row.
function cellsFor(width, height) {
  const own = zones.map((zone) => [ranks("x").indexOf(zone.x), ranks("y").indexOf(zone.y)]);
  const order = own.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
  const winding = zones.map((_, less) =>
    own.map((cell) => {
      const [rank, across] = [order.indexOf(cell), zones.length - less];
      const row = Math.floor(rank / across);
      return [row % 2 ? across - 1 - (rank % across) : rank % across, row];
    }),
  );
  const room = (cells) => {
    const [across, down] = countOf(cells);
    return Math.min(1, (width / across - GAP) / ROOMY.width, (height / down - GAP) / ROOMY.height);
  };
  const layouts = [own, own.map(([x, y]) => [y, x]), ...winding];
  return layouts.reduce((best, each) => (room(each) > room(best) ? each : best));
}

const countOf = (cells) => [0, 1].map((axis) => 1 + Math.max(...cells.map((cell) => cell[axis])));

// Across the gap between two boxes. Those that lie further apart have their link only in words.
function drawLink([one, other]) {
  const [a, b] = [boxes[one], boxes[other]];
  const [dx, dy] = [b.column - a.column, b.row - a.row];
  const isAcross = Math.abs(dx) === 1;
  if (!isAcross && Math.abs(dy) !== 1) return "";
  const edge = (box, way) =>
    `${box.x + (box.width * (1 + (isAcross ? way * dx : 0))) / 2} ${box.y + (box.height * (1 + (isAcross ? 0 : way * dy))) / 2}`;
  return `M${edge(a, 1)}L${edge(b, -1)}`;
}

function drawZone({ name }, number) {
  const { x, y, width, height } = boxes[number];
  const named = places.filter(({ low, high }) => low[0] <= number && number <= high[0]).map((place) => place.name);
  const next = links.filter((link) => link.includes(number)).map(([a, b]) => zones[a + b - number].name);
  const label = shape("text", { class: "zone-name", x: x + PADDING, y: y + 13 }, name);
  const flag = shape("text", { class: "place-name", x: x + PADDING, y: y + height - 5 }, named.join(", "));
  const title = shape("title", {}, `${[name, ...named].join(", ")}. Next to: ${next.join(", ")}`);
  const box = shape("rect", { x, y, width, height, rx: 6 });
  byId("land").append(shape("g", { class: `zone ${named.length ? "area" : ""}`, "data-name": name }, title, box, label, flag));
  for (const each of [label, flag]) trim(each, width - 2 * PADDING);
  boxes[number].foot = named.length ? NAME : PADDING;
}

function drawZones(width, height) {
  const cells = cellsFor(width + GAP, height + GAP);
  const [across, down] = countOf(cells);
  const [wide, high] = [(width + GAP - 2) / across, (height + GAP - 2) / down];
  boxes = cells.map(([column, row]) => (
    { column, row, x: 1 + column * wide, y: 1 + row * high, width: wide - GAP, height: high - GAP }
  ));
  byId("land").replaceChildren(shape("path", { class: "link", d: links.map(drawLink).join("") }));
  zones.forEach(drawZone);
}

// In rows under the zone's name, as large as they can all be.
function arrange(members, box) {
  const width = box.width - 2 * PADDING;
  const height = Math.max(box.height / 2, box.height - NAME - box.foot);
  const pitch = (across) => Math.min(width / across, height / Math.ceil(members.length / across), LARGEST_TOKEN * 1.3);
  const across = members.map((_, less) => members.length - less).reduce((a, b) => (pitch(b) > pitch(a) ? b : a), members.length);
  const step = pitch(across);
  const left = box.x + (box.width - across * step) / 2;
  const top = box.y + Math.min(NAME, box.height - height) + (height - Math.ceil(members.length / across) * step) / 2;
  const size = Math.min(LARGEST_TOKEN, step * 0.88);
  return members.map((who, rank) => [
    who,
    { x: left + step * ((rank % across) + 0.5), y: top + step * (Math.floor(rank / across) + 0.5), size },
  ]);
}

byId("key").textContent = "Joined zones are one apart";

function showGround(scene) {
  const { clientWidth: width, clientHeight: height } = ground;
  if (drawnFor !== `${width} ${height}`) drawZones(width, height);
  drawnFor = `${width} ${height}`;
  const { figures } = scene;
  const spots = zones.flatMap(({ x, y }, number) =>
    arrange(present(figures).filter((who) => figures[who].x === x && figures[who].y === y), boxes[number]),
  );
  showTokens(new Map(spots), scene);
}
