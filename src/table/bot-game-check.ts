import { isRefusal } from "../kernel/refusal.ts";
import type { BotGameClaim, Visitor } from "./room.ts";
import { after, type Moment, type Ruling } from "./rules/moment.ts";
import { isBotsAlone, phaseOf, type TableState } from "./rules/state.ts";

/** Bots alone are playing, or will be as soon as the table has counted them back in. */
export function isLeftToBots(table: TableState): boolean {
  const pause = table.play?.pause;
  const isHeld = pause?.reason === "host" && !pause.resuming;
  return phaseOf(table) === "playing" && isBotsAlone(table) && !isHeld;
}

/** Holds one action to the limit on games of bots alone, whether it starts such a game, resumes one or leaves one. */
export class BotGameCheck {
  private readonly visitor: Visitor;
  private claim: BotGameClaim | undefined;

  constructor(visitor: Visitor) {
    this.visitor = visitor;
  }

  check(moment: Moment, ruling: Ruling): Ruling {
    if (this.claim || isRefusal(ruling) || isLeftToBots(moment.table)) return ruling;
    if (!isLeftToBots(after(moment, ruling).table)) return ruling;
    const claim = this.visitor.claimBotGame?.();
    if (claim && "code" in claim) return claim;
    this.claim = claim;
    return ruling;
  }

  settle(code: string): void {
    this.claim?.settle(code);
  }
}
