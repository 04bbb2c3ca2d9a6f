// What every kind of ground draws: tokens, and the line of fire.

// One unit across. Sides differ in shape as well as colour.
const OUTLINES = [
  "M-.5 0a.5 .5 0 1 0 1 0a.5 .5 0 1 0-1 0z",
  "M-.3-.46h.6q.16 0 .16.16v.6q0 .16-.16.16h-.6q-.16 0-.16-.16v-.6q0-.16.16-.16z",
  "M-.5 0L-.27-.46h.54L.5 0L.27.46h-.54z",
  "M-.46-.46h.92v.64L0 .5L-.46.18z",
];
const ON_THE_GROUND = ["standing", "down", "dead", "surrendered"];
const ground = byId("ground");

function shape(tag, attributes, ...children) {
  const element = document.createElementNS(byId("aim").namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

function drawMark(who) {
  const { mark, side } = combatants[who];
  const size = Math.min(46, 104 / [...mark].length);
  return [
    shape("path", { d: OUTLINES[side % OUTLINES.length] }),
    shape("text", { "font-size": size, transform: "scale(.01)" }, mark),
  ];
}

const drawBadge = (who) => shape("svg", { class: "badge", viewBox: "-.55 -.55 1.1 1.1" }, ...drawMark(who));

// Crew go with their ship.
const carrier = (who) => (combatants[who]?.aboard >= 0 ? combatants[who].aboard : who);
const tokens = new Map();
combatants.forEach(({ name, side, aboard }, who) => {
  if (aboard >= 0) return;
  const parts = [shape("title", {}, name), shape("circle", { r: 0.66 }), ...drawMark(who)];
  tokens.set(who, shape("g", { class: `token ${sideClass(side)}`, "data-who": who }, ...parts));
});
byId("tokens").append(...tokens.values());

const present = (figures) => [...tokens.keys()].filter((who) => ON_THE_GROUND.includes(figures[who].status));

// `spots` has the centre and width of each token that is to be seen.
function showTokens(spots, { figures, frame, hurt }) {
  for (const [who, token] of tokens) {
    const spot = spots.get(who);
    token.style.display = spot ? "" : "none";
    if (!spot) continue;
    token.style.transform = `translate(${spot.x}px, ${spot.y}px) scale(${spot.size})`;
    token.classList.toggle("out", figures[who].status !== "standing");
    token.classList.toggle("acting", who === carrier(frame.actor));
    token.classList.toggle("hurt", hurt.some((each) => carrier(each) === who));
  }
  byId("aim").setAttribute("d", arrow(spots.get(carrier(frame.actor)), spots.get(carrier(frame.target))));
}

// From the rim of one token to the rim of the other.
function arrow(from, to) {
  if (!from || !to) return "";
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  if (length <= 0.6 * (from.size + to.size)) return "";
  const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const near = (spot, along, aside = 0) =>
    `${spot.x + spot.size * (along * dx - aside * dy)} ${spot.y + spot.size * (along * dy + aside * dx)}`;
  return `M${near(from, 0.55)}L${near(to, -0.55)}M${near(to, -0.9, 0.2)}L${near(to, -0.55)}L${near(to, -0.9, -0.2)}`;
}

// Shorten a label until it fits. It must be in the page already.
function trim(label, room) {
  const letters = [...label.textContent];
  while (letters.length > 1 && label.getComputedTextLength() > room) {
    letters.pop();
    label.textContent = `${letters.join("")}…`;
  }
}
