// Which frame is shown, and every way to change it.

const [TURN, DEED] = [1, 2]; // the levels of a line
const PAUSE_SHAPE = "M3 2h4v12H3zM9 2h4v12H9z";
const playIcon = byId("play").querySelector("path");
const PLAY_SHAPE = playIcon.getAttribute("d");
const last = frames.length - 1;
const log = byId("log");
let at = 0;
let timer = null;

// The round and the turn or phase in progress, at each frame.
const headings = [];
for (const { lines, round } of frames) {
  const [level, text] = lines.findLast(([level]) => level !== DEED) ?? [];
  const turn = level === TURN ? text : level === undefined ? headings.at(-1).turn : "";
  headings.push({ round: round ? `Round ${round}` : "", turn });
}

function drawDie([die, face], roller) {
  const tint = /^[a-z]+$/.test(die) ? die : "";
  return make("span", `die ${roller} ${tint}`, make("b", "", face), make("small", "", die));
}

// "Takes 7" means little without the blow that dealt it.
function lineBefore() {
  const [level, text] = frames[at - 1]?.lines.at(-1) ?? [];
  return level === DEED && frames[at].lines[0][0] === DEED ? text : "";
}

function showEvent(frame) {
  const roller = frame.actor < 0 ? "" : sideClass(combatants[frame.actor].side);
  const lines = frame.lines.filter(([level]) => level !== TURN);
  byId("turn").textContent = Object.values(headings[at]).filter(Boolean).join(" · ");
  byId("count").textContent = ` ${at} of ${last}`;
  byId("lead-up").textContent = frame.dice.length ? "" : lineBefore();
  byId("told").replaceChildren(...lines.map(([, text]) => make("p", "", text)));
  byId("roll").replaceChildren(...frame.dice.map((die) => drawDie(die, roller)));
}

function showChances() {
  const [, chances] = battle.chances.findLast(([since]) => since <= at);
  byId("needle").style.left = `${(100 * at) / last}%`;
  byId("chances").replaceChildren(
    make("span", "faint", "Chance to win"),
    ...battle.sides.map((name, side) => make("b", sideClass(side), `${name} ${chances[side]}`)),
  );
}

function showInLog() {
  const entry = log.children[at];
  log.querySelector("[aria-current]")?.removeAttribute("aria-current");
  entry.setAttribute("aria-current", "step");
  reveal(entry, log);
}

function show(wanted) {
  at = Math.max(0, Math.min(last, wanted));
  const figures = combatants.map((_, who) => figureAt(who, at));
  showFigures(figures, frames[at]);
  showGoals(at);
  showField(figures, frames[at]);
  showEvent(frames[at]);
  showInLog();
  if (battle.chances) showChances();
  byId("scrub").value = at;
  byId("scrub").setAttribute("aria-valuetext", byId("moment").textContent);
}

function setPlaying(playing) {
  clearTimeout(timer);
  const letters = frames[at].lines.reduce((sum, [, text]) => sum + text.length, 0);
  const readingTime = Math.min(500 + 14 * letters, 3000) / byId("speed").value;
  timer = playing ? setTimeout(playOn, readingTime) : null;
  playIcon.setAttribute("d", playing ? PAUSE_SHAPE : PLAY_SHAPE);
  byId("play").setAttribute("aria-pressed", playing);
  byId("told").setAttribute("aria-live", playing ? "off" : "polite");
}

function playOn() {
  show(at < last ? at + 1 : 0);
  setPlaying(at < last);
}

function seek(wanted) {
  show(wanted);
  setPlaying(false);
}

const actions = {
  play: () => (timer ? setPlaying(false) : playOn()),
  back: () => seek(at - 1),
  forward: () => seek(at + 1),
  "previous-round": () => seek(battle.rounds.findLast((start) => start < at) ?? 0),
  "next-round": () => seek(battle.rounds.find((start) => start > at) ?? last),
};
const keys = {
  " ": actions.play,
  ArrowLeft: actions.back,
  ArrowRight: actions.forward,
  "Shift+ArrowLeft": actions["previous-round"],
  "Shift+ArrowRight": actions["next-round"],
  PageUp: actions["previous-round"],
  PageDown: actions["next-round"],
  Home: () => seek(0),
  End: () => seek(last),
};

for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
byId("scrub").addEventListener("input", (event) => seek(Number(event.target.value)));
byId("speed").addEventListener("change", (event) => event.target.blur());

document.addEventListener("click", (event) => {
  const link = event.target.closest("[data-frame]");
  if (link) seek(Number(link.dataset.frame));
  // After a click by mouse, Space should play, and not press the same button again.
  if (event.detail) event.target.closest("button, summary")?.blur();
});

document.addEventListener("keydown", (event) => {
  const action = keys[(event.shiftKey ? "Shift+" : "") + event.key];
  const taken = event.target.matches(event.key === " " ? "button, summary, select" : "select");
  if (!action || taken || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action();
});

for (const type of ["pointerdown", "pointermove"]) {
  byId("curve")?.addEventListener(type, (event) => {
    if (event.buttons !== 1 || event.target.matches(".pin")) return;
    const box = byId("curve").getBoundingClientRect();
    byId("curve").setPointerCapture(event.pointerId);
    seek(Math.round((last * (event.clientX - box.left)) / box.width));
  });
}

function drawTicks() {
  const ticks = byId("ticks");
  let free = 0;
  ticks.replaceChildren();
  for (const start of battle.rounds.filter((start) => start && start < last)) {
    const left = (ticks.clientWidth * start) / last;
    if (left < free || !frames[start].round) continue;
    free = left + 32;
    ticks.append(make("span", "", `R${frames[start].round}`));
    ticks.lastChild.style.left = `${left}px`;
  }
}

function layOut() {
  drawLandmarks();
  drawTicks();
  show(at);
}

addEventListener("resize", layOut);
at = Number(location.hash.slice(1)) | 0;
layOut();
setPlaying(false);
