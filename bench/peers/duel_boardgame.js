// The tutorial's d20 duel on boardgame.io's own reducer. Prints: battles wins seconds
const { CreateGameReducer, InitializeGame, ProcessGameConfig } = require("boardgame.io/internal");

const duel = ProcessGameConfig({
  setup: () => ({ hitPoints: [20, 20] }),
  disableUndo: true,
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    attack({ G, ctx, random }) {
      const natural = random.D20();
      if (natural + 5 < 14) return;
      G.hitPoints[1 - ctx.playOrderPos] -= 3 + random.D8() + (natural === 20 ? random.D8() : 0);
    },
  },
  endIf: ({ G }) => (G.hitPoints.some((left) => left <= 0) ? { first: G.hitPoints[0] > 0 } : undefined),
});
const reduce = CreateGameReducer({ game: duel });

function firstWins(seed) {
  let state = InitializeGame({ game: { ...duel, seed }, numPlayers: 2 });
  while (!state.ctx.gameover) {
    const payload = { type: "attack", args: [], playerID: state.ctx.currentPlayer };
    state = reduce(state, { type: "MAKE_MOVE", payload });
  }
  return state.ctx.gameover.first;
}

const battles = Number(process.argv[2]);
for (let seed = 0; seed < 500; seed++) firstWins(`warm-up ${seed}`);
const began = performance.now();
let wins = 0;
for (let seed = 0; seed < battles; seed++) wins += firstWins(`battle ${seed}`);
console.log(battles, wins, (performance.now() - began) / 1000);
