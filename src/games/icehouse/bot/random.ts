import type { BotTurn } from "../../../kernel/game.ts";
import { type Action, playOf } from "../rules/actions.ts";
import { bodyOf } from "../rules/geometry/shape.ts";
import { whyNotCall } from "../rules/permits.ts";
import { kindsOf } from "../rules/pieces.ts";
import { exposedPads, meltingPieces, playablePieces, seizablePieces, surfaceOf } from "../rules/standing.ts";
import type { View } from "../rules/state.ts";
import { anySpot } from "./candidates.ts";
import { stancesFor } from "./search.ts";
import { capturesWanted } from "./simple-moves.ts";

/** Any move that carries no penalty, with equal chances. A kind of piece in one stance, anywhere, is one move. */
export function randomMove({ view, seat, now, dice }: BotTurn<View>): Action | undefined {
  const field = { walls: view.options.walls, surface: surfaceOf(view), bodies: view.table.map(bodyOf) };
  const plays = kindsOf(playablePieces(view, seat)).flatMap((pyramid) =>
    stancesFor(view, seat, pyramid).flatMap((stance) => anySpot(field, pyramid, stance, dice) ?? []),
  );
  const moves: Action[] = [
    ...plays.map(playOf),
    ...capturesWanted(view, seat).map(({ id }): Action => ({ type: "capture", piece: id })),
    ...kindsOf(seizablePieces(view, seat)).map(({ id }): Action => ({ type: "kidnap", piece: id })),
  ];
  if (exposedPads(view).length > 0 && !whyNotCall(view, seat, now)) moves.push({ type: "call" });
  if (meltingPieces(view).length > 0) moves.push({ type: "meltdown" });
  if (view.options.nuclear && view.bombAt === null) moves.push({ type: "press" });
  return moves.length > 0 ? dice.pick(moves) : undefined;
}
