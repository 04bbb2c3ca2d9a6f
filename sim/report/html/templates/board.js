// Where everyone stands on a battle map, with its doors, the last walk and the line of fire.

const plan = document.querySelector(".plan");
const columns = Number(plan.dataset.columns);
const centre = (square) => [(square % columns) + 0.5, Math.floor(square / columns) + 0.5];

function shape(tag, attributes, ...children) {
  const element = document.createElementNS(plan.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

function drawPiece(figure, who, frame) {
  const { name, side } = combatants[who];
  const look = `${figure.status === "standing" ? "" : "out"} ${who === frame.actor ? "acting" : ""}`;
  return shape(
    "g",
    { class: `piece ${sideClass(side)} ${look}`, transform: `translate(${centre(figure.square)})` },
    shape("title", {}, `${name}, ${figure.place}`),
    shape("circle", { r: 0.43 }),
    shape("text", {}, initials(name)),
  );
}

function drawLandmarks() {} // the map has its own

function showField(figures, frame) {
  const { doors = [] } = frames.findLast((each, number) => number <= at && each.doors) ?? {};
  plan.querySelectorAll(".door").forEach((door, number) => door.classList.toggle("open", doors[number]));
  // The fallen first, so that whoever stands over them is on top.
  const pieces = [["down", "dead", "surrendered"], ["standing"]].flatMap((statuses) =>
    figures.flatMap((figure, who) => (statuses.includes(figure.status) ? [drawPiece(figure, who, frame)] : [])),
  );
  byId("tokens").replaceChildren(...pieces);
  byId("trail").setAttribute("points", frame.trail.map(centre).join(" "));
  byId("trail").setAttribute("class", frame.actor < 0 ? "" : sideClass(combatants[frame.actor].side));
  const ends = [frame.actor, frame.target].map((who) => figures[who] && centre(figures[who].square));
  byId("aim").style.display = ends.every(Boolean) ? "" : "none";
  ends.forEach((spot, end) => {
    for (const [axis, value] of spot?.entries() ?? []) byId("aim").setAttribute("xy"[axis] + (end + 1), value);
  });
}
