import type { Context } from "../../../kernel/game.ts";
import type { Decision } from "../../../kernel/refusal.ts";
import type { ActionOf, Move } from "./actions.ts";
import { needsTarget, rewindOf, touchedBy } from "./cards.ts";
import type { Event } from "./events.ts";
import { rivalAt, whyNot, whyNotGift } from "./legal.ts";
import { no } from "./refusals.ts";
import { diceFor, roll } from "./rolls.ts";
import { endTurn } from "./rounds.ts";
import { shipAt } from "./ship.ts";
import { type Board, commanderOf, LAPSE, type RolledMove, type Round, type State } from "./state.ts";

const CHOOSING: Event = { type: "staged", stage: { kind: "choosing" } };

/** The seats whose word the turn is waiting for. */
export function awaited(board: Board): number[] {
  if (board.phase.kind !== "round" || board.challenge) return [];
  const { stage, seat } = board.phase;
  if (stage.kind === "rolling") return stage.dice.filter(({ face }) => face === null).map((die) => die.seat);
  if (stage.kind === "offered") return [stage.to];
  return [stage.kind === "restless" ? seat : commanderOf(board, seat)];
}

type TurnAction = ActionOf<"move" | "die" | "answer" | "rebel">;

export function takeTurn(state: State, by: number, action: TurnAction, context: Context): Decision<Event> {
  const round = state.phase;
  if (round.kind !== "round" || action.turn !== state.turn) return no("turn-over");
  if (state.challenge) return no("challenge-open");
  if (!awaited(state).includes(by)) return no("not-your-turn");
  const { stage, seat } = round;

  if (action.type === "move" && (stage.kind === "choosing" || stage.kind === "drawn")) {
    return whyNot(state, seat, action.move) ?? make(state, round, action.move, context);
  }
  if (action.type === "die" && stage.kind === "rolling") {
    const face = action.face ?? context.dice.roll(6);
    const dice = stage.dice.map((die) => (die.seat === by ? { seat: by, face } : die));
    return roll(state, round, { move: stage.move, dice }, context);
  }
  if (action.type === "answer" && stage.kind === "offered") {
    const { gift } = action;
    if (!gift) return skipTurn(state, round, context);
    const refusal = whyNotGift(shipAt(state.ships, by), shipAt(state.ships, seat), gift);
    return refusal ?? endTurn(state, round, { type: "surrendered", seat, captor: by, gift }, context);
  }
  if (action.type === "rebel" && stage.kind === "restless") {
    return action.rebels ? [{ type: "freed", seat, rebelled: true }, CHOOSING] : [CHOOSING];
  }
  return no("not-now");
}

function make(state: State, round: Round, move: Move, context: Context): Decision<Event> {
  const { seat } = round;
  const rolled = (chosen: RolledMove): Event[] =>
    roll(state, round, { move: chosen, dice: diceFor(state, seat, chosen) }, context);
  switch (move.kind) {
    case "attack":
    case "repair":
      return rolled(move);
    case "selfDestruct":
      return rolled({ kind: "selfDestruct" });
    case "divert":
      return endTurn(state, round, { type: "diverted", seat, to: move.to, from: move.from }, context);
    case "pass":
      return endTurn(state, round, { type: "passed", seat, byHost: false }, context);
    case "keep":
      return endTurn(state, round, { type: "kept", seat }, context);
    case "draw":
      return [{ type: "drew", seat, card: context.dice.pick(state.pile.length > 0 ? state.pile : state.discards) }];
    case "card":
    case "power":
      return playCard(state, round, move, context);
    case "surrender":
      return [{ type: "staged", stage: { kind: "offered", to: move.to, lapsesAt: context.now + LAPSE } }];
  }
}

type CardMove = Extract<Move, { kind: "card" | "power" }>;

function playCard(state: State, round: Round, move: CardMove, context: Context): Decision<Event> {
  const { seat } = round;
  const ship = shipAt(state.ships, seat);
  const held = move.kind === "card" ? move.held : null;
  const card = (held === null ? ship.power : state.hands[seat]?.[held]) ?? -1;
  const face = state.options.deck[card];
  if (!face) return no("no-such-card");
  // A captor plays a captive's card unseen, and always names a target so that no refusal can give the card away.
  const isUnseen = held !== null && ship.captivity !== null;
  if ((isUnseen || needsTarget(face)) && !rivalAt(state, seat, move.target)) return no("bad-target");
  const target = needsTarget(face) ? (move.target ?? null) : null;
  const touched = touchedBy(face, state.ships, seat, target);
  return endTurn(
    state,
    round,
    { type: "cardPlayed", seat, card, held, target, touched, rewind: rewindOf(face) },
    context,
  );
}

/** Moves the turn on without whoever it is waiting for. */
export function skipTurn(state: State, round: Round, context: Context): Event[] {
  const { stage, seat } = round;
  switch (stage.kind) {
    case "choosing":
      return endTurn(state, round, { type: "passed", seat, byHost: true }, context);
    case "drawn":
      return endTurn(state, round, { type: "kept", seat }, context);
    case "rolling":
      return roll(state, round, stage, context, true);
    case "offered":
      return [{ type: "turnedDown", seat, by: stage.to }];
    case "restless":
      return [CHOOSING];
  }
}
