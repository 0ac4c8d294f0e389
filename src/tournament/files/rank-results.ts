import { InputError } from "../../text/input-error.ts";
import { type Counting, ranked, type Tally, tally, tallyOf } from "../rules/counting.ts";
import { countingOf, type Format, MOST_ENTRANTS, MOST_GAMES, type Phase, phaseKey } from "../rules/format.ts";
import { type Played, rate } from "../rules/rating.ts";
import { quoted } from "./cells.ts";
import type { GameResult, Results } from "./results.ts";
import { playOffName, type ScoreboardRow } from "./write.ts";

/** The counting given here goes before the format's. */
export interface Ranking extends Counting {
  readonly format?: Format | undefined;
  readonly phase?: string | undefined;
}

export interface PhaseStandings {
  readonly phase: string | undefined;
  readonly rows: readonly ScoreboardRow[];
}

interface Part {
  readonly name: string | undefined;
  readonly rule: Phase | undefined;
  readonly games: readonly GameResult[];
}

const OPPONENTS_FOR_BEST_THREE = 6;

/** One table of standings, or with a format one for each phase that the file has, in the order of play. */
export function rankResults(results: Results, ranking: Ranking): { phases: PhaseStandings[]; notes: string[] } {
  if (results.players.length > MOST_ENTRANTS) {
    throw new InputError(`there are ${results.players.length} players, and the limit is ${MOST_ENTRANTS}`);
  }
  const notes = new Set(results.notes);
  const phases = partsOf(results, ranking, notes).map((part) => {
    const usual = part.rule ? countingOf(part.rule, ranking.game) : undefined;
    const counting: Counting = {
      game: ranking.game,
      of: ranking.of ?? usual?.of,
      best: ranking.best ?? usual?.best,
      opponents: ranking.opponents ?? usual?.opponents ?? (ranking.best === 3 ? OPPONENTS_FOR_BEST_THREE : 0),
    };
    return { phase: part.name, rows: rankPart(results, part, counting, notes) };
  });
  return { phases, notes: [...notes] };
}

/** Everyone once: those of the last phase first, then those who went out before it. */
export function overall(phases: readonly PhaseStandings[]): (ScoreboardRow & { phase: string | undefined })[] {
  const placed = new Set<string>();
  return phases.toReversed().flatMap(({ phase, rows }) => {
    const above = placed.size;
    const left = rows.filter(({ player }) => !placed.has(player));
    for (const { player } of left) placed.add(player);
    return ranked(left, ({ rank }) => -rank).map((row) => ({ ...row, rank: above + row.rank, phase }));
  });
}

function partsOf({ games }: Results, { format, phase }: Ranking, notes: Set<string>): Part[] {
  const named = [...new Set(games.flatMap((game) => game.phase ?? []))];
  const isSame = (a: string, b: string): boolean => phaseKey(a) === phaseKey(b);
  const among = (names: readonly string[], wanted: string, whose: string): string => {
    const found = names.find((name) => isSame(name, wanted));
    if (found !== undefined) return found;
    throw new InputError(`${whose} has no phase ${quoted(wanted)} (it has ${names.map(quoted).join(", ") || "none"})`);
  };
  const ruleOf = (name: string): Phase | undefined => {
    if (!format) return undefined;
    const names = format.phases.map((rule) => rule.name);
    return format.phases[names.indexOf(among(names, name, "the format"))];
  };
  const part = (name: string): Part => ({ name, rule: ruleOf(name), games: games.filter((one) => one.phase === name) });

  if (format && named.length === 0) {
    const rule = phase === undefined ? format.phases.find(({ kind }) => kind === "seated") : ruleOf(phase);
    return [{ name: rule?.name, rule, games }];
  }
  if (phase !== undefined) return [part(among(named, phase, "the file"))];
  if (!format) {
    if (named.length > 1) notes.add("The phases are counted together; --phase or --format keeps them apart.");
    return [{ name: undefined, rule: undefined, games }];
  }
  const rated = named.filter((name) => !format.phases.some((rule) => isSame(playOffName(rule.name), name)));
  if (rated.length < named.length) notes.add("Play-offs break ties at a cut, and are not rated.");
  const place = ({ rule }: Part): number => (rule ? format.phases.indexOf(rule) : 0);
  return rated.map(part).sort((a, b) => place(a) - place(b));
}

function rankPart(results: Results, { rule, games }: Part, counting: Counting, notes: Set<string>): ScoreboardRow[] {
  const isWholeFile = games.length === results.games.length;
  const byPlayer = new Map<string, Played[]>(isWholeFile ? results.players.map((player) => [player, []]) : []);
  for (const { player, ...played } of games.flatMap(({ seats }) => seats)) {
    if (!byPlayer.has(player)) byPlayer.set(player, []);
    byPlayer.get(player)?.push(played);
  }

  const rows = [...byPlayer].map(([player, played]) => {
    const counted = tallyFor(player, played, results, counting, notes);
    const wins = results.wins?.get(player) ?? counted.wins;
    return { player, played, ...counted, wins, rating: rate(counting.game, counted.total, wins) };
  });
  return ranked(rows, ({ wins, rating }) => (rule?.kind === "open" ? wins : rating));
}

function tallyFor(
  player: string,
  played: readonly Played[],
  results: Results,
  counting: Counting,
  notes: Set<string>,
): Tally {
  const { game, of = Number.POSITIVE_INFINITY, best = of, opponents } = counting;
  const looked = Math.min(of, played.length);
  if (results.wins && (best < of || looked < played.length)) {
    const advice = "mark each win in its game, as 26* or 22*2, and remove the column";
    throw new InputError(`a wins column cannot say which games were won, so every game must count: ${advice}`);
  }
  const stated = results.counted?.get(player);
  const isRuled = Boolean(opponents) && best < of;
  if (isRuled && stated?.length === best && stated.every((place) => place < looked))
    return tallyOf(game, played, stated);
  if (stated) notes.add(`The games that count for ${quoted(player)} do not fit this counting, and are picked afresh.`);
  if (!isRuled) return tally(played, counting);

  if (played.some((one) => !one.opponents)) {
    const unless = results.counted?.size ? ', except where "games that count" has applied it' : "";
    notes.add(`A scoreboard names no opponents, so the rule of ${opponents} different ones is skipped${unless}.`);
  } else if (best < looked && looked > MOST_GAMES) {
    const cause = `${quoted(player)} has ${looked} games, and opponents are compared over ${MOST_GAMES} at most`;
    throw new InputError(`${cause}: add --of ${MOST_GAMES}, or --opponents 0`);
  }
  return tally(played, counting);
}
