// Open ground, to scale: a plane with north at the top, or a line. A token that would hide another
// is moved aside, with a lead to where it really is.

const [LARGEST_TOKEN, MARGIN, RULER, TICK_ROOM] = [28, 24, 16, 56];
const { places, unit } = battle.ground;
const stands = [...tokens.keys()].flatMap((who) => histories[who].map(([, { x, y }]) => [x, y]));
const corners = places.flatMap(({ low, high, radius }) => [low.map((at) => at - radius), high.map((at) => at + radius)]);

function extent(points, axis) {
  const low = points.reduce((least, point) => Math.min(least, point[axis]), Infinity);
  const high = points.reduce((most, point) => Math.max(most, point[axis]), -Infinity);
  return { low, span: high - low, middle: (low + high) / 2 };
}

const isLine = battle.ground.is_line || !extent([...stands, ...places.map((place) => place.low)], 1).span;
const [across, down] = [0, 1].map((axis) => extent([...stands, ...corners], axis));
ground.hidden = !across.span && isLine && !places.length;
let layout = {};

// 1, 2, 5, 10, 20…
function roundStep(least) {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, least)));
  return power * [1, 2, 5, 10].find((times) => power * times >= least);
}

function multiples(step, from, to) {
  const first = Math.ceil(from / step);
  return Array.from({ length: Math.max(0, Math.floor(to / step) - first + 1) }, (_, more) => (first + more) * step);
}

function drawGrid({ width, height, scale, pixel }) {
  const step = roundStep(TICK_ROOM / scale);
  const [wide, high] = [width, height].map((length) => (length / 2 - 10) / scale);
  const lines = multiples(step, across.middle - wide, across.middle + wide).map((value) => {
    const { x } = pixel(value, 0);
    const label = shape("text", { x, y: height + RULER - 4, "text-anchor": "middle" }, `${value}`);
    return shape("g", { class: "tick across" }, shape("path", { d: `M${x} 0V${height}` }), label);
  });
  for (const value of isLine ? [] : multiples(step, down.middle - high, down.middle + high)) {
    const { y } = pixel(0, value);
    const label = shape("text", { x: 0, y: y - 2 }, `${value}`);
    lines.push(shape("g", { class: "tick down" }, shape("path", { d: `M0 ${y}H${width}` }), label));
  }
  byId("key").textContent = `Lines are ${`${step} ${step === 1 ? unit.replace(/s$/, "") : unit}`.trim()} apart`;
  byId("land").replaceChildren(...lines);
}

function drawPlace({ name, low, high, radius }) {
  const { width, height, scale, pixel, size } = layout;
  const [from, to] = [pixel(low[0], high[1]), pixel(high[0], low[1])];
  const reach = Math.max(radius * scale, isLine ? size / 2 : 4);
  const box = { x: from.x - reach, width: to.x - from.x + 2 * reach };
  Object.assign(box, isLine ? { y: 0, height } : { y: from.y - reach, height: to.y - from.y + 2 * reach, rx: reach });
  const label = shape("text", { class: "place-name", y: Math.max(11, box.y - Math.max(3, size / 2 + 5 - reach)) }, name);
  byId("land").append(shape("g", { class: "area", "data-name": name }, shape("rect", box), label));
  trim(label, width / 3);
  const length = label.getComputedTextLength();
  const left = Math.max(0, Math.min(width - length, box.x + (box.width - length) / 2));
  label.setAttribute("x", left);
  layout.labels.push({ x: left + length / 2, y: label.getAttribute("y") - 4, wide: length / 2, high: 6 });
}

function drawLand(width, height) {
  const fit = (length, { span }) => Math.max(1, length - 2 * MARGIN) / Math.max(span, 1);
  const scale = Math.min(fit(width, across), isLine ? Infinity : fit(height, down), width / 6);
  const pixel = (x, y) => ({
    x: width / 2 + (x - across.middle) * scale,
    y: height / 2 - (isLine ? 0 : (y - down.middle) * scale),
  });
  const size = Math.min(LARGEST_TOKEN, Math.sqrt((width * height) / tokens.size / 3));
  // On a line, moving up or down changes no position, so that is tried first.
  const most = Math.ceil(Math.sqrt(tokens.size)) + Math.ceil(height / size / 2);
  const strides = multiples(1, -most, most);
  const cost = ([x, y]) => Math.hypot(isLine ? x * most : x, y);
  const detours = strides.flatMap((x) => strides.map((y) => [x, y])).sort((a, b) => cost(a) - cost(b));
  layout = { width, height, scale, pixel, size, detours, labels: [] };
  drawGrid(layout);
  places.forEach(drawPlace);
}

function freeSpot(wanted, taken) {
  const { width, height, size, detours, labels } = layout;
  const isInside = (value, length) => value >= size / 2 && value <= length - size / 2;
  for (const [right, lower] of detours) {
    const [x, y] = [wanted.x + right * (size + 1), wanted.y + lower * (size + 1)];
    const isClear = ({ x: otherX, y: otherY, wide = size / 2, high = size / 2 }) =>
      Math.abs(otherX - x) >= wide + size / 2 || Math.abs(otherY - y) >= high + size / 2;
    if (isInside(x, width) && isInside(y, height) && labels.every(isClear) && taken.every(isClear)) return { x, y, size };
  }
  return { ...wanted, size };
}

function showGround(scene) {
  if (ground.hidden) return;
  const [width, height] = [ground.clientWidth, ground.clientHeight - RULER];
  if (width !== layout.width || height !== layout.height) drawLand(width, height);
  const { figures } = scene;
  const isOut = (who) => figures[who].status !== "standing";
  const spots = new Map();
  let leads = "";
  for (const who of present(figures).sort((a, b) => isOut(a) - isOut(b))) {
    const wanted = layout.pixel(figures[who].x, figures[who].y);
    const spot = freeSpot(wanted, [...spots.values()]);
    spots.set(who, spot);
    leads += `M${spot.x} ${spot.y}L${wanted.x} ${isLine ? spot.y : wanted.y}`;
  }
  byId("leads").setAttribute("d", leads);
  showTokens(spots, scene);
}
