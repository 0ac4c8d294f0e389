// The counting game on boardgame.io at its fastest: in memory, patches in place of whole states, and no undo.
const { Server } = require("boardgame.io/server");

const GOAL = Number(process.argv[2]);

const tally = {
  name: "tally",
  deltaState: true,
  disableUndo: true,
  setup: () => ({ counts: [0, 0] }),
  turn: { activePlayers: { all: null } },
  moves: {
    add: ({ G, playerID }) => ({ counts: G.counts.with(playerID, G.counts[playerID] + 1) }),
  },
  endIf: ({ G }) => Math.max(...G.counts) >= GOAL || undefined,
};

const server = Server({ games: [tally], origins: false });
// Its own `run` would listen on every interface.
const listener = server.app.listen(0, "127.0.0.1", () =>
  console.log(JSON.stringify({ port: listener.address().port })),
);
