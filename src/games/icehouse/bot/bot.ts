import type { BotTurn } from "../../../kernel/game.ts";
import { type Action, playOf } from "../rules/actions.ts";
import { playTime } from "../rules/clock.ts";
import { deadlines } from "../rules/deadlines.ts";
import { BEAT } from "../rules/pace.ts";
import { whyNotAct } from "../rules/permits.ts";
import { playablePieces } from "../rules/standing.ts";
import type { View } from "../rules/state.ts";
import { randomMove } from "./random.ts";
import { beginSearch, bestCapture, bestPlay } from "./search.ts";
import { bombing, call, capturesWanted, kidnapping, payment } from "./simple-moves.ts";
import { STYLES } from "./styles.ts";

export function bot(turn: BotTurn<View>): Action | undefined {
  const { view, seat, level, now, dice } = turn;
  if (view.outcome || view.options.pyramids === "real") return undefined;
  if (whyNotAct(view, seat, now)) return payment(view, seat);
  if (level === "random") return randomMove(turn);

  const style = STYLES[level];
  const isAlert = dice.fraction() < style.alertness;
  const simple = isAlert && (call(view, seat, now) ?? kidnapping(view, seat) ?? bombing(view, seat, style));
  if (simple) return simple;

  const captures = isAlert ? capturesWanted(view, seat) : [];
  if (captures.length === 0 && playablePieces(view, seat).length === 0) return undefined;
  const search = beginSearch(
    view,
    { seat, style, players: view.players.length, movesLeft: movesLeft(view, now) },
    dice,
  );
  const prisoner = bestCapture(search, captures);
  if (prisoner) return { type: "capture", piece: prisoner.id };
  const piece = bestPlay(search);
  return piece && playOf(piece);
}

/** After this one. A bot's view holds no hidden timer, so it cannot count on one. */
function movesLeft(view: View, now: number): number {
  const end = deadlines(view).find(({ ending }) => ending === "timer" || ending === "bomb");
  return end ? Math.floor((end.at - playTime(view.clock, now)) / BEAT[view.options.botPace]) : Infinity;
}
