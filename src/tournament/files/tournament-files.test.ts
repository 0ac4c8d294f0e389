import { expect, test } from "vitest";
import { decodeText } from "../../text/decode.ts";
import { pendingGames } from "../rules/board.ts";
import { WIN } from "../rules/rating.ts";
import { standingsOf } from "../rules/standings.ts";
import { formatOf, Scene, seated } from "../testing/scene.ts";
import { rankResults } from "./rank-results.ts";
import { layOutResults, readResults } from "./read.ts";
import { gamesFile, importNotes, importOf, scoreboardFile } from "./tournament-files.ts";

const format = formatOf(seated("Ice-offs", 5, { counted: 3, opponents: 6, cut: 4 }), seated("Final", 1));
const ICEHOUSE = { game: "icehouse" };
const read = (file) => readResults(layOutResults(decodeText(Buffer.from(file)), ICEHOUSE), ICEHOUSE);
const ratings = (rows) => Object.fromEntries(rows.map(({ player, rating }) => [player, rating]));

function playedTournament() {
  const scene = new Scene({ players: 9, format });
  const play = () => scene.playPhase(() => scene.dice.pick(["ice", 18, 20, 22, 25]));
  play();
  scene.act({ type: "enter", names: ["=Late"] });
  play();
  return scene;
}

test("a tournament's list of games ranks as the tournament does, with its replays and stand-ins", () => {
  const { board } = playedTournament();
  const { phases } = rankResults(read(gamesFile(board)), { game: "icehouse", format: board.format });
  expect(ratings(phases[0].rows)).toEqual(ratings(standingsOf(board, 0)));
});

test.each([
  ["list of games", gamesFile],
  ["scoreboard", (board) => scoreboardFile(board, 0)],
])("a new tournament takes over a phase from its %s, once", (_, write) => {
  const { board } = playedTournament();
  const next = new Scene({ players: 3, format });
  const action = importOf(next.board, read(write(board)));
  next.act(action);
  expect(ratings(standingsOf(next.board, 0))).toEqual(ratings(standingsOf(board, 0)));
  expect([pendingGames(next.board), next.refusal(action)]).toEqual([[], "has-results"]);
});

test("a scoreboard ranks as the tournament does where the rule on opponents changed the best games", () => {
  const short = formatOf(seated("Ice-offs", 3, { counted: 2, opponents: 4 }));
  const scene = new Scene({ players: 5, format: short });
  const won = (score, ...rivals) => [{ player: "P1", score }, ...rivals.map((player) => ({ player, score: 5 }))];
  scene.act({ type: "import", phase: 0, games: [won(30, "P2", "P3"), won(29, "P2", "P3"), won(10, "P4", "P5")] });
  const file = scoreboardFile(scene.board, 0);
  const rank = (text, how = {}) => rankResults(read(text), { game: "icehouse", format: scene.board.format, ...how });

  expect(ratings(rank(file).phases[0].rows)).toEqual(ratings(standingsOf(scene.board, 0)));
  expect(ratings(rank(file).phases[0].rows).P1).toBe((30 + 10) * 3 * WIN);
  expect(ratings(rank(file, { opponents: 0 }).phases[0].rows).P1).toBe((30 + 29) * 3 * WIN);
  expect(importNotes(scene.board, read(file)).join()).toContain(
    'the best games of "P1" will be picked without that rule',
  );
  for (const wrong of ["1+4", "1+1", "first"]) {
    expect(() => read(file.replace("1+3", wrong))).toThrow(`line 2, column "games that count": "${wrong}" must name`);
  }
});

test.each([
  ["list of games", gamesFile],
  ["scoreboard", (board) => scoreboardFile(board, 0)],
])("with no flags, an exported %s gives its own ratings, whichever games do not count", (_, write) => {
  const { board } = playedTournament();
  expect(standingsOf(board, 0).some(({ played }) => played.length > 5)).toBe(true);
  expect(ratings(rankResults(read(write(board)), ICEHOUSE).phases[0].rows)).toEqual(ratings(standingsOf(board, 0)));
});

test("an exported final is counted as the final", () => {
  const phases = [seated("Ice-offs", 2, { counted: 1, cut: 3 }), seated("Final", 2)];
  const scene = new Scene({ players: 5, format: formatOf(...phases) });
  const play = () => scene.playPhase(() => scene.dice.pick([...Array(30).keys()]));
  play();
  scene.makeCut(scene.cut.tied.slice(0, scene.cut.seats));
  play();
  const { board } = scene;
  const final = ["Final", ratings(standingsOf(board, 1))];
  const last = (file, how) => {
    const { phase, rows } = rankResults(read(file), { ...ICEHOUSE, ...how }).phases.at(-1);
    return [phase, ratings(rows)];
  };
  const file = scoreboardFile(board, 1);
  expect(last(file, { format: board.format })).toEqual(final);
  expect(last(file, { phase: "final" })).toEqual(final);
  expect(last(gamesFile(board), {})).toEqual(final);
  // Without its phase, its own ratings tell which it is.
  expect(last(file.replace(/,(phase|Final)/g, ""), { format: board.format })).toEqual(final);
});
