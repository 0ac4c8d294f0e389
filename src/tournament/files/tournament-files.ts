import { InputError } from "../../text/input-error.ts";
import type { ActionOf } from "../rules/actions.ts";
import { gamesOf, isValid, nameOf, phaseNow } from "../rules/board.ts";
import { tally } from "../rules/counting.ts";
import { countingOf, phaseKey } from "../rules/format.ts";
import { LARGEST_TABLE } from "../rules/seating/sizes.ts";
import { partIn, type Standing, standingsOf } from "../rules/standings.ts";
import type { Board } from "../rules/state.ts";
import { quoted } from "./cells.ts";
import type { Results } from "./results.ts";
import { playOffName, writeGames, writeScoreboard } from "./write.ts";

export function scoreboardFile(board: Board, phase: number): string {
  const rows = standingsOf(board, phase);
  const rule = board.format.phases[phase];
  const unruled = { ...(rule && countingOf(rule, board.game)), game: board.game, opponents: 0 };
  const isRuled = ({ played, rating }: Standing): boolean => tally(played, unruled).rating !== rating;
  return writeScoreboard(rows, rows.filter(isRuled));
}

/** Every game of the tournament that counts, in the order in which it counts. */
export function gamesFile(board: Board): string {
  const games = board.format.phases.flatMap(({ name }, phase) =>
    gamesOf(board, phase)
      .filter(isValid)
      .map((game) => ({
        phase: game.playOff ? playOffName(name) : name,
        seats: game.players.map((id) => ({ player: nameOf(board, id), ...partIn(game, id) })),
      })),
  );
  return writeGames(games);
}

/** The action that takes a file's games into the present phase. A file with phases gives that phase's games only. */
export function importOf(board: Board, results: Results): ActionOf<"import"> {
  const phase = phaseNow(board);
  const name = board.format.phases[phase]?.name ?? "";
  if (results.wins) {
    throw new InputError("a wins column cannot say which games were won: mark each win in its game, as 26* or 22*2");
  }
  const games = results.games.filter((game) => game.phase === undefined || phaseKey(game.phase) === phaseKey(name));
  if (games.length === 0) throw new InputError(`there are no games of the phase ${quoted(name)}`);
  const large = games.find(({ seats }) => seats.length > LARGEST_TABLE);
  if (large) {
    throw new InputError(`a game of ${quoted(large.seats[0]?.player ?? "")} has more than ${LARGEST_TABLE} players`);
  }
  const seats = games.map((game) => game.seats.map(({ player, score, win }) => ({ player, score, win })));
  return { type: "import", phase, games: seats };
}

/** What a referee should know before they import a file. */
export function importNotes({ notes, counted }: Results): readonly string[] {
  if (!counted?.size) return notes;
  const players = [...counted.keys()].map(quoted).join(", ");
  const cause = `A scoreboard names no opponents, so the best games of ${players} will be picked without that rule.`;
  return [...notes, `${cause} Import the list of games to keep it.`];
}
