import { loadGame } from "../catalog/rules.ts";
import type { AnyGame, Result } from "../kernel/game.ts";
import { applyEvents, type GameRecord, openingState, recordSchema } from "../kernel/record.ts";
import { describeIssue } from "../kernel/typed-text.ts";
import { readTextFile } from "../text/files.ts";
import { InputError } from "../text/input-error.ts";
import { parseJson } from "../text/json.ts";
import { columns, print, printJson } from "../text/terminal.ts";

export async function replayFile(file: string, flags: { readonly json?: boolean }): Promise<void> {
  const { record, result } = await readTextFile(file, readRecord);
  const { scores = [], winners = [] } = result ?? {};
  const players = record.seats.map(({ name }) => name);
  if (flags.json) {
    const names = winners.map((seat) => players[seat]);
    printJson({ game: record.game, over: result !== undefined, players, scores, winners: names });
    return;
  }
  const seconds = Math.round((record.entries.at(-1)?.at ?? 0) / 1000);
  const length = `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
  print(`${record.game}: ${record.entries.length} entries over ${length}${result ? "" : ", unfinished"}\n`);
  const rows = record.seats.map(({ name, colour }, seat) => [
    name,
    colour,
    scores[seat] ?? "",
    winners.includes(seat) ? "wins" : "",
  ]);
  print(columns(["player", "colour", "score", ""], rows));
}

async function readRecord(text: string): Promise<{ record: GameRecord; result: Result | undefined }> {
  const parsed = recordSchema.safeParse(parseJson(text));
  if (!parsed.success) throw new InputError(describeIssue(parsed.error));
  const game = await loadGame(parsed.data.game);
  if (!game) throw new InputError(`game: there is no game "${parsed.data.game}"`);
  return { record: parsed.data, result: playThrough(game, parsed.data) };
}

function playThrough(game: AnyGame, record: GameRecord): Result | undefined {
  const options = game.options.safeParse(record.options);
  if (!options.success) throw new InputError(`options.${describeIssue(options.error)}`);
  let place = "seats";
  let result: Result | undefined;
  try {
    let state = openingState(game, record.options, record.seats);
    for (const [index, entry] of record.entries.entries()) {
      place = `entries[${index}]`;
      state = applyEvents(game, state, entry.events);
      result = game.result(state);
    }
  } catch {
    throw new InputError(`${place}: the rules cannot play this, so the record is damaged`);
  }
  if (record.result && String(record.result.scores) !== String(result?.scores)) {
    throw new InputError("result: the entries lead to other scores, so the record is damaged");
  }
  return result;
}
