import { activeField, gamesOf, isPending, isValid, phaseNow, ruleNow } from "./board.ts";
import type { NewGame, Ruling } from "./ruling.ts";
import { planRounds } from "./seating/plan.ts";
import { SMALLEST_TABLE } from "./seating/sizes.ts";
import type { Game } from "./state.ts";

/** How many games each player of the field has so far, played or planned. */
class Quota {
  private readonly had: Map<number, number>;
  private readonly games: number;

  constructor(field: readonly number[], games: number) {
    this.had = new Map(field.map((player) => [player, 0]));
    this.games = games;
  }

  readonly isInField = (player: number): boolean => this.had.has(player);
  readonly isOwed = (player: number): boolean => (this.had.get(player) ?? this.games) < this.games;

  count(players: readonly number[]): void {
    for (const player of players.filter(this.isInField)) this.had.set(player, (this.had.get(player) ?? 0) + 1);
  }
}

/**
 * Plans the rest of a seated phase again whenever its queue no longer gives everyone their games: at its start, and
 * after a latecomer, a withdrawal or a game called off. Rounds that have begun stay as they are, where they can.
 */
export function replan(ruling: Ruling): void {
  const { board } = ruling;
  const rule = ruleNow(board);
  if (rule?.kind !== "seated") return;
  const field = activeField(board);
  const games = gamesOf(board, phaseNow(board)).filter((game) => !game.playOff && (isPending(game) || isValid(game)));
  const queued = games.filter(({ status }) => status === "queued");
  const settled = games.filter(({ status }) => status !== "queued");
  const quotaAfterSettled = (): Quota => {
    const quota = new Quota(field, rule.games);
    for (const { players } of settled) quota.count(players);
    return quota;
  };
  if (isSound(queued, field, quotaAfterSettled())) return;

  const begun = settled.reduce((last, { round }) => Math.max(last, round), 0);
  const quota = quotaAfterSettled();
  const kept = new Set<Game>();
  const shortened: NewGame[] = [];
  for (const game of queued.filter(({ round }) => round <= begun)) {
    const players = game.players.filter(quota.isInField);
    if (players.length < Math.min(SMALLEST_TABLE, game.players.length) || !players.some(quota.isOwed)) continue;
    quota.count(players);
    if (players.length === game.players.length) kept.add(game);
    else shortened.push({ round: game.round, players });
  }

  const tables = [...settled, ...kept, ...shortened].map(({ players }) => players);
  const planned = planRounds(field, rule.games, tables, ruling.context.dice).flatMap((round, index) =>
    round.map((players) => ({ round: begun + index + 1, players })),
  );
  const dropped = queued.filter((game) => !kept.has(game)).map(({ id }) => id);
  ruling.queue([...shortened, ...planned], dropped);
}

function isSound(queued: readonly Game[], field: readonly number[], quota: Quota): boolean {
  for (const { players } of queued) {
    if (!players.every(quota.isInField) || !players.some(quota.isOwed)) return false;
    quota.count(players);
  }
  return !field.some(quota.isOwed);
}
