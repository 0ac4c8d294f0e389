import { quoted } from "../../text/columns.ts";
import { InputError } from "../../text/input-error.ts";
import { type Counting, ranked, type Tally, tally, tallyOf } from "../rules/counting.ts";
import { countingOf, type Format, MOST_ENTRANTS, MOST_GAMES, type Phase, phaseKey } from "../rules/format.ts";
import { type Played, rate, roundedRating, WIN } from "../rules/rating.ts";
import type { GameResult, Results, SeatResult } from "./results.ts";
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
  const phases = partsOf(results, ranking, notes).map((part) => ({
    phase: part.name,
    rows: rankPart(results, part, ranking, notes),
  }));
  const [odd, ...others] = isRecount(ranking) ? [] : misrated(results, phases[0]?.rows ?? []);
  if (odd) {
    const both = `${results.ratings?.get(odd.player)}, but these games make ${roundedRating(odd.rating)}`;
    const more = others.length > 0 ? ` (${others.length + 1} ratings differ)` : "";
    notes.add(`The file rates ${quoted(odd.player)} at ${both}${more}. --best, --of or --format counts another way.`);
  }
  return { phases, notes: [...notes] };
}

function isRecount({ best, of, opponents }: Ranking): boolean {
  return (best ?? of ?? opponents) !== undefined;
}

/** With no counting asked for, a file that says which games count is taken at its word. */
function isAsFileSays(ranking: Ranking): boolean {
  return !ranking.format && !isRecount(ranking);
}

/** Those whose rating is not the one that the file gives, which may be rounded. */
function misrated({ ratings }: Results, rows: readonly ScoreboardRow[]): ScoreboardRow[] {
  return rows.filter(({ player, rating }) => Math.abs((ratings?.get(player) ?? rating / WIN) - rating / WIN) >= 1);
}

/** For a file whose games name no phase: the one that it says it is of, or that gives its ratings, or the first seated. */
function likelyPhase(results: Results, ranking: Ranking, format: Format, notes: Set<string>): Phase | undefined {
  const stated = format.phases.find(({ name }) => phaseKey(name) === phaseKey(results.phase ?? ""));
  if (stated) return stated;
  const seated = format.phases.filter(({ kind }) => kind === "seated");
  const fits = (rule: Phase): boolean =>
    misrated(results, rankPart(results, { name: rule.name, rule, games: results.games }, ranking, new Set())).length ===
    0;
  const rule = (results.ratings?.size && !results.wins ? seated.find(fits) : undefined) ?? seated[0];
  if (rule && (format.phases.length > 1 || results.phase)) {
    const cause = results.phase ? `The format has no phase ${quoted(results.phase)}` : "The file names no phase";
    notes.add(`${cause}, so it is counted as ${quoted(rule.name)}. --phase names another.`);
  }
  return rule;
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

function partsOf(results: Results, ranking: Ranking, notes: Set<string>): Part[] {
  const { games } = results;
  const { format, phase } = ranking;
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
    const rule = phase === undefined ? likelyPhase(results, ranking, format, notes) : ruleOf(phase);
    return [{ name: rule?.name, rule, games }];
  }
  if (phase !== undefined && results.phase) {
    return [{ name: among([results.phase], phase, "the file"), rule: undefined, games }];
  }
  if (phase !== undefined) return [part(among(named, phase, "the file"))];
  const counts = (game: GameResult): boolean => game.seats.some((seat) => seat.counts);
  if (isAsFileSays(ranking) && named.length > 1 && games.some(counts)) {
    return named.map(part).filter((one) => one.games.some(counts));
  }
  if (!format) {
    if (named.length > 1) notes.add("The phases are counted together; --phase or --format keeps them apart.");
    return [{ name: undefined, rule: undefined, games }];
  }
  const rated = named.filter((name) => !format.phases.some((rule) => isSame(playOffName(rule.name), name)));
  if (rated.length < named.length) notes.add("Play-offs break ties at a cut, and are not rated.");
  const place = ({ rule }: Part): number => (rule ? format.phases.indexOf(rule) : 0);
  return rated.map(part).sort((a, b) => place(a) - place(b));
}

function rankPart(results: Results, { rule, games }: Part, ranking: Ranking, notes: Set<string>): ScoreboardRow[] {
  const usual = rule ? countingOf(rule, ranking.game) : undefined;
  const counting: Counting = {
    game: ranking.game,
    of: ranking.of ?? usual?.of,
    best: ranking.best ?? usual?.best,
    opponents: ranking.opponents ?? usual?.opponents ?? (ranking.best === 3 ? OPPONENTS_FOR_BEST_THREE : 0),
  };
  const isWholeFile = games.length === results.games.length;
  const byPlayer = new Map<string, Omit<SeatResult, "player">[]>(
    isWholeFile ? results.players.map((player) => [player, []]) : [],
  );
  for (const { player, ...played } of games.flatMap(({ seats }) => seats)) {
    if (!byPlayer.has(player)) byPlayer.set(player, []);
    byPlayer.get(player)?.push(played);
  }

  const rows = [...byPlayer].map(([player, played]) => {
    const stated = results.counted?.get(player) ?? [...played.keys()].filter((at) => played[at]?.counts !== false);
    const isStated = isAsFileSays(ranking) && stated.length < played.length && !results.wins;
    if (isStated) notes.add("The file says which games count. --best, --of or --format counts another way.");
    const counted = isStated
      ? tallyOf(ranking.game, played, stated)
      : tallyFor(player, played, results, counting, notes);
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
  if (stated && tallyOf(game, played, stated).rating !== tally(played, counting).rating) {
    notes.add(`The games that count for ${quoted(player)} do not fit this counting, and are picked afresh.`);
  }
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
