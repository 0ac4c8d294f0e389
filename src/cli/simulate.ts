import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import type { Command } from "commander";
import { loadGame } from "../catalog/rules.ts";
import { loadWorker } from "../catalog/workers.ts";
import type { AnyGame } from "../kernel/game.ts";
import { readOptions } from "../kernel/options.ts";
import { playOut } from "../kernel/play-out.ts";
import { seal } from "../kernel/seal.ts";
import type { BotLevel } from "../kernel/seats.ts";
import { aboutFile, writeTextFile } from "../text/files.ts";
import { columns, print, printJson, progressBar } from "../text/terminal.ts";

interface Flags {
  readonly games: number;
  readonly seed: string;
  readonly bots?: readonly BotLevel[];
  readonly set?: readonly string[];
  readonly records?: string;
  readonly json?: boolean;
}

interface Summary {
  readonly games: number;
  readonly finished: number;
  readonly refused: number;
  readonly bots: readonly BotSummary[];
}

interface BotSummary {
  readonly level: BotLevel;
  readonly wins: number;
  readonly meanScore: number;
  readonly figures: Readonly<Record<string, number>>;
}

export async function simulate(id: string, flags: Flags, command: Command): Promise<void> {
  const [game, worker] = await Promise.all([loadGame(id), loadWorker(id)]);
  if (!game || !worker) return command.error(`error: there is no game '${id}'`);
  const options = optionsFrom(game, flags.set ?? [], command);
  const { min, max, best } = game.seats(options);
  const levels = flags.bots ?? Array<BotLevel>(best).fill("regular");
  if (levels.length < min || levels.length > max) {
    command.error(`error: --bots names ${levels.length}, and this game seats ${min} to ${max}`);
  }
  const { records } = flags;
  if (records) await aboutFile(records, () => mkdir(records, { recursive: true }));

  const totals = levels.map((level) => ({ level, wins: 0, score: 0, figures: {} as Record<string, number> }));
  const progress = progressBar("Playing");
  let finished = 0;
  let refused = 0;
  for (let number = 1; number <= flags.games; number++) {
    const turned = (number - 1) % totals.length;
    const seated = [...totals.slice(turned), ...totals.slice(0, turned)];
    const bots = seated.map(({ level }) => level);
    const { match, refusals } = playOut(game, worker, { bots, options, seed: `${flags.seed}/${number}` });
    refused += refusals.length;
    progress.show(number / flags.games);
    if (records) await writeTextFile(join(records, `${id}-${number}.json`), JSON.stringify(seal(match.record())));
    const { result } = match;
    if (!result) continue;
    finished++;
    for (const [seat, total] of seated.entries()) {
      total.score += result.scores[seat] ?? 0;
      if (result.winners.includes(seat)) total.wins += 1 / result.winners.length;
      for (const [name, count] of Object.entries(result.figures?.[seat] ?? {})) {
        total.figures[name] = (total.figures[name] ?? 0) + count;
      }
    }
  }
  progress.end();

  const bots = totals.map(({ level, wins, score, figures }) => ({
    level,
    wins,
    meanScore: score / Math.max(1, finished),
    figures,
  }));
  const summary = { games: flags.games, finished, refused, bots };
  if (flags.json) printJson(summary);
  else printSummary(summary);
}

function optionsFrom(game: AnyGame, pairs: readonly string[], command: Command): unknown {
  const given = pairs.map((pair) => {
    const at = pair.indexOf("=");
    if (at < 1) command.error(`error: --set takes option=value, not '${pair}'`);
    return [pair.slice(0, at), valueFrom(pair.slice(at + 1))];
  });
  const read = readOptions(game, Object.fromEntries(given));
  return "problem" in read ? command.error(`error: --set ${read.problem}`) : read.options;
}

/** Numbers, true, false and lists are JSON; anything else is a word. */
function valueFrom(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function printSummary({ games, finished, bots }: Summary): void {
  const rows = bots.map(({ level, wins, meanScore }) => [
    level,
    Number(wins.toFixed(2)),
    `${((100 * wins) / games).toFixed(1)}%`,
    meanScore.toFixed(1),
  ]);
  print(columns(["bot", "wins", "share", "mean score"], rows));
  print(`\n${finished} of ${games} games finished.`);
}
