import { quoted } from "../../text/columns.ts";
import { InputError } from "../../text/input-error.ts";
import type { ActionOf } from "../rules/actions.ts";
import { gamesOf, isValid, nameOf, phaseNow } from "../rules/board.ts";
import { tally, tallyOf } from "../rules/counting.ts";
import { countingOf, phaseKey } from "../rules/format.ts";
import { LARGEST_TABLE } from "../rules/seating/sizes.ts";
import { partIn, standingsOf } from "../rules/standings.ts";
import type { Board } from "../rules/state.ts";
import type { Results } from "./results.ts";
import { playOffName, writeGames, writeScoreboard } from "./write.ts";

export function scoreboardFile(board: Board, phase: number): string {
  return writeScoreboard(standingsOf(board, phase), board.format.phases[phase]?.name);
}

/** Every game of the tournament that stands, in the order in which it counts. */
export function gamesFile(board: Board): string {
  const games = board.format.phases.flatMap(({ name }, phase) => {
    const counting = new Map(
      standingsOf(board, phase).map(({ entrant, played, counted }) => [entrant, counted.map((at) => played[at]?.game)]),
    );
    return gamesOf(board, phase)
      .filter(isValid)
      .map((game) => ({
        phase: game.playOff ? playOffName(name) : name,
        seats: game.players.map((id) => ({
          player: nameOf(board, id),
          ...partIn(game, id),
          counts: counting.get(id)?.includes(game.id) ?? false,
        })),
      }));
  });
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
export function importNotes(board: Board, results: Results): readonly string[] {
  const rule = board.format.phases[phaseNow(board)];
  const notes = [...results.notes];
  if (!rule) return notes;
  if (results.phase && phaseKey(results.phase) !== phaseKey(rule.name)) {
    notes.push(`This scoreboard is of ${quoted(results.phase)}, and will be taken into ${quoted(rule.name)}.`);
  }
  const seats = results.games.flatMap((game) => game.seats);
  const ruled = [...(results.counted ?? [])].filter(([player, places]) => {
    const played = seats.filter((seat) => seat.player === player);
    return tally(played, countingOf(rule, board.game)).rating !== tallyOf(board.game, played, places).rating;
  });
  if (ruled.length === 0) return notes;
  const players = ruled.map(([player]) => quoted(player)).join(", ");
  const cause = `A scoreboard names no opponents, so the best games of ${players} will be picked without that rule.`;
  return [...notes, `${cause} Import the list of games to keep it.`];
}
