// Six against six on @pkmn/sim, each using its first move. Prints: battles log-lines seconds
const { Battle } = require("@pkmn/sim");

const team = () =>
  [
    ["Tauros", "bodyslam"],
    ["Starmie", "surf"],
    ["Alakazam", "psychic"],
    ["Rhydon", "earthquake"],
    ["Jolteon", "thunderbolt"],
    ["Lapras", "icebeam"],
  ].map(([species, move]) => ({ name: species, species, moves: [move], level: 100 }));

function linesOf(number) {
  const battle = new Battle({
    formatid: "gen1customgame",
    seed: [1, 2, 3, number],
    p1: { name: "one", team: team() },
    p2: { name: "two", team: team() },
  });
  while (!battle.ended) battle.makeChoices();
  return battle.log.length;
}

const battles = Number(process.argv[2]);
for (let number = 0; number < 100; number++) linesOf(60000 + number);
const began = performance.now();
let lines = 0;
for (let number = 0; number < battles; number++) lines += linesOf(number);
console.log(battles, lines, (performance.now() - began) / 1000);
