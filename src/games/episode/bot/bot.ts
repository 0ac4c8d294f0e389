import type { BotTurn } from "../../../kernel/game.ts";
import type { Action, Gift, Move } from "../rules/actions.ts";
import { drawnFrom } from "../rules/legal.ts";
import { AREAS, livingSeats, shipAt, sumOf } from "../rules/ship.ts";
import type { Round } from "../rules/state.ts";
import type { View } from "../rules/view.ts";
import { byLead, byWinningChance } from "./judges.ts";
import { legalMoves } from "./moves.ts";
import { afterCard, expected } from "./outcomes.ts";

type Turn = BotTurn<View>;

function best<Item>(items: readonly Item[], worth: (item: Item) => number): Item | undefined {
  const worths = items.map(worth);
  return items[worths.indexOf(Math.max(...worths))];
}

function isCareful({ level }: Turn): boolean {
  return level === "regular" || level === "expert";
}

function pickPower(turn: Turn): number {
  const { view, seat, dice } = turn;
  const cards = [...view.options.deck.entries()];
  if (!isCareful(turn)) return dice.pick(cards)[0];
  const judge = byLead(view, seat);
  const rival = (seat + 1) % view.ships.length;
  return best(cards, ([, card]) => judge(afterCard(view.ships, card, seat, rival)))?.[0] ?? 0;
}

function chooseMove(turn: Turn, { seat }: Round): Move {
  const { view, level, dice } = turn;
  const moves = legalMoves(view, seat);
  if (level === "random") return dice.pick(moves);

  // A ship this weak will not win alone, and a captive is given energy and may rebel.
  const surrenders = moves.filter((move) => move.kind === "surrender");
  const strongest = best(surrenders, ({ to }) => sumOf(shipAt(view.ships, to).energy));
  if (strongest && livingSeats(view.ships).length > 2) return strongest;

  const judge = level === "expert" ? byWinningChance(view, turn.seat) : byLead(view, turn.seat);
  const worth = (move: Move): number => expected(view, seat, move, judge);
  // Of moves that are worth the same, the first is taken, and doing nothing is better than a needless shuffle.
  const idle = moves.filter(({ kind }) => kind === "pass" || kind === "keep");
  const active = moves.filter((move) => !idle.includes(move) && move.kind !== "surrender");
  const weighed = level === "novice" ? dice.shuffle(active).slice(0, 3) : active;
  return best([...idle, ...weighed], worth) ?? dice.pick(moves);
}

/** The least that buys a captive, placed where it lets the captive fight. */
function gift(turn: Turn, { seat }: Round): Gift | undefined {
  const own = shipAt(turn.view.ships, turn.seat).energy;
  const accepts = isCareful(turn) ? sumOf(own) > 5 : turn.dice.roll(2) === 1;
  return accepts
    ? { to: shipAt(turn.view.ships, seat).energy.P === 0 ? "P" : "S1", from: drawnFrom(own, AREAS, 1) }
    : undefined;
}

export function bot(turn: Turn): Action | undefined {
  const { view, seat, level, dice } = turn;
  const { phase } = view;
  if (phase.kind === "setUp") {
    if (shipAt(view.ships, seat).standing === "unrolled") return { type: "rollUp" };
    return view.options.powers ? { type: "ready", power: pickPower(turn) } : { type: "ready" };
  }
  // While the episode runs, a bot is woken only when a Pause is worth its price.
  if (phase.kind === "watching") return { type: "pause" };
  if (phase.kind !== "round") return undefined;
  switch (phase.stage.kind) {
    case "rolling":
      return { type: "die", turn: view.turn };
    case "offered": {
      const given = gift(turn, phase);
      return { type: "answer", turn: view.turn, ...(given && { gift: given }) };
    }
    case "restless":
      return { type: "rebel", turn: view.turn, rebels: level !== "random" || dice.roll(2) === 1 };
    default:
      return { type: "move", turn: view.turn, move: chooseMove(turn, phase) };
  }
}
