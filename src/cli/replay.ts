import { loadGame } from "../catalog/rules.ts";
import { type Replayed, readRecord } from "../kernel/read-record.ts";
import { readTextFile } from "../text/files.ts";
import { InputError } from "../text/input-error.ts";
import { parseJson } from "../text/json.ts";
import { columns, print, printJson } from "../text/terminal.ts";

export async function replayFile(file: string, flags: { readonly json?: boolean }): Promise<void> {
  const { record, result } = await readTextFile(file, replayText);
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

async function replayText(text: string): Promise<Replayed> {
  const read = await readRecord(parseJson(text), loadGame);
  if ("problem" in read) throw new InputError(read.problem);
  return read;
}
