// The event in hand: its words, its dice, whom it hurt, and why it mattered.

const [TURN, DEED] = [1, 2]; // the levels of a line
const turningPoints = [...document.querySelectorAll("#turning-points button")];

// The round and the turn or phase in progress, at each frame.
const headings = [];
for (const { lines, round } of frames) {
  const [level, text] = lines.findLast(([level]) => level !== DEED) ?? [];
  const turn = level === TURN ? text : level === undefined ? headings.at(-1).turn : "";
  headings.push({ round: round ? `Round ${round}` : "", turn });
}

function drawDie([die, face]) {
  const tint = /^[a-z]+$/.test(die) ? die : "";
  return make("span", `die ${tint}`, make("b", "", face), make("small", "", die));
}

function showRoll({ dice, roller, purpose }) {
  const { name, side = -1 } = combatants[roller] ?? {};
  const caption = make("span", "roller", make("b", "", name ?? "The table"), ` rolls${purpose && ` for ${purpose}`}`);
  byId("roll").className = sideClass(side);
  byId("roll").replaceChildren(...dice.map(drawDie), ...(dice.length ? [caption] : []));
}

// "Takes 7" means little without the blow that dealt it.
function lineBefore(at) {
  const [level, text] = frames[at - 1]?.lines.at(-1) ?? [];
  return level === DEED && frames[at].lines[0][0] === DEED ? `Before: ${text}` : "";
}

function showSpotlight({ at, figures, frame, hurt }) {
  const shown = hurt.length ? hurt : [frame.target, frame.actor, frame.roller].filter((who) => who >= 0).slice(0, 1);
  const cardOf = (who) => {
    const card = make("article", `card ${sideClass(combatants[who].side)} ${hurt.length ? "hurt" : ""}`);
    return drawCard(card, who, figures[who], figureAt(who, at - 1));
  };
  byId("spotlight").replaceChildren(...shown.map(cardOf));
}

function showEvent(scene) {
  const { at, frame } = scene;
  const turns = turningPoints.filter((each) => Number(each.dataset.frame) === at);
  const explained = turns.map((each) => each.textContent).join(" ");
  const lines = frame.lines.filter(([level, text]) => level !== TURN && !explained.includes(text));
  byId("turn").textContent = Object.values(headings[at]).filter(Boolean).join(" · ");
  byId("count").textContent = ` ${at} of ${last}`;
  byId("why").replaceChildren(...turns.map((each) => make("p", "", ...each.cloneNode(true).children)));
  byId("told").replaceChildren(...lines.map(([, text]) => make("p", "", text)));
  byId("lead-up").textContent = turns.length ? "" : lineBefore(at);
  byId("words").scrollTop = 0;
  showRoll(frame);
  showSpotlight(scene);
  for (const each of turningPoints) each.toggleAttribute("data-current", turns.includes(each));
  if (turns.length) reveal(turns[0], byId("turning-points"));
}
