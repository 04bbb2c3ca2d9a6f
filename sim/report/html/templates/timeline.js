// The foot of the page: the rounds, the chances, and a pin for each turning point.

const PIN_PITCH = 28;
const pins = [...document.querySelectorAll("#pins .pin")];

function drawTicks() {
  const ticks = byId("ticks");
  let free = 0;
  ticks.replaceChildren();
  for (const start of battle.rounds.filter((start) => start && start < last)) {
    const left = (ticks.clientWidth * start) / last;
    if (left < free || left > ticks.clientWidth - 24 || !frames[start].round) continue;
    free = left + 32;
    ticks.append(make("span", "", `R${frames[start].round}`));
    ticks.lastChild.style.left = `${left}px`;
  }
}

// Pins that would overlap are pushed apart, and each has a stalk to its own moment.
function drawPins() {
  const { clientWidth: width, clientHeight: height } = byId("pins");
  const pitch = Math.min(PIN_PITCH, width / pins.length);
  const wanted = pins.map((pin) => (width * pin.dataset.frame) / last);
  const spots = [...wanted];
  for (let at = 0; at < spots.length; at++) spots[at] = Math.max(spots[at], (spots[at - 1] ?? -pitch / 2) + pitch);
  for (let at = spots.length - 1; at >= 0; at--) spots[at] = Math.min(spots[at], (spots[at + 1] ?? width + pitch / 2) - pitch);
  pins.forEach((pin, at) => Object.assign(pin.style, { left: `${spots[at]}px`, maxWidth: `${pitch - 1}px` }));
  byId("stalks").setAttribute("d", spots.map((x, at) => `M${x} ${height - 10}L${wanted[at]} ${height}v6`).join(""));
}

function drawTimeline() {
  drawTicks();
  if (pins.length) drawPins();
}

function showTimeline({ at }) {
  byId("scrub").value = at;
  byId("scrub").setAttribute("aria-valuetext", byId("moment").textContent);
  for (const pin of pins) pin.toggleAttribute("data-current", Number(pin.dataset.frame) === at);
  if (!battle.chances) return;
  const [, chances] = battle.chances.findLast(([since]) => since <= at);
  const drawChance = (name, side) => make("b", sideClass(side), make("span", "", name), ` ${chances[side]}`);
  byId("needle").style.left = `${(100 * at) / last}%`;
  byId("chances").replaceChildren(make("span", "faint", "Chance to win"), ...battle.sides.map(drawChance));
}
