// Which frame is shown, and every way to change it.

const PAUSE_SHAPE = "M3 2h4v12H3zM9 2h4v12H9z";
const ADDRESS_PAUSE = 150; // in ms: browsers refuse more than about ten changes a second
const playIcon = byId("play").querySelector("path");
const PLAY_SHAPE = playIcon.getAttribute("d");
const log = byId("log");
const isEmbedded = location.href.startsWith("about:"); // in a report, which then keeps the address
let at = 0;
let addressed = 0;
let timer = null;
let addressTimer = null;

function showInLog() {
  const entry = log.children[at];
  log.querySelector("[aria-current]")?.removeAttribute("aria-current");
  entry.setAttribute("aria-current", "step");
  reveal(entry, log);
}

function showInAddress() {
  if (addressTimer || addressed === at) return;
  addressed = at;
  if (isEmbedded) parent.postMessage({ frame: at }, "*");
  else history.replaceState(null, "", `#${at}`);
  addressTimer = setTimeout(() => {
    addressTimer = null;
    showInAddress();
  }, ADDRESS_PAUSE);
}

function show(wanted) {
  at = Math.max(0, Math.min(last, wanted));
  const figures = combatants.map((_, who) => figureAt(who, at));
  const scene = { at, figures, frame: frames[at], hurt: hurtAt(at) };
  showFigures(scene);
  showGoals(scene);
  showEvent(scene);
  showTimeline(scene);
  showGround(scene); // last, as it takes the room that the rest leave
  showInLog();
  showInAddress();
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
  ...(isEmbedded && { Escape: () => parent.postMessage({ close: true }, "*") }),
};

for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
byId("scrub").addEventListener("input", (event) => seek(Number(event.target.value)));
byId("speed").addEventListener("change", (event) => event.target.blur());

document.addEventListener("click", (event) => {
  const link = event.target.closest("[data-frame]");
  if (link) seek(Number(link.dataset.frame));
  if (link) scrollTo(0, 0); // on a phone, the log lies below what it has just changed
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
    if (event.buttons !== 1) return;
    const box = byId("curve").getBoundingClientRect();
    byId("curve").setPointerCapture(event.pointerId);
    seek(Math.round((last * (event.clientX - box.left)) / box.width));
  });
}
byId("zoom")?.addEventListener("click", () => {
  toggleZoom();
  show(at);
});

function layOut() {
  const bars = ["header", "footer"].map((tag) => document.querySelector(tag).offsetHeight);
  document.body.style.setProperty("--bars", `${bars[0] + bars[1]}px`);
  drawTimeline();
  show(at);
}

function followAddress() {
  addressed = Number(location.hash.slice(1)) | 0;
  seek(addressed);
}

addEventListener("resize", layOut);
addEventListener("hashchange", followAddress);
addEventListener("message", ({ source, data }) => isEmbedded && source === parent && seek(data.frame | 0));
document.body.classList.toggle("embedded", isEmbedded);
followAddress();
layOut();
