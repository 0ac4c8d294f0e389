import { type Refusal, refuse } from "../../kernel/refusal.ts";
import { LiveTable } from "../../table/live-table.ts";
import type { BotGameClaim } from "../../table/room.ts";
import type { RoomRegistry } from "../rooms/registry.ts";

/** Limits the games of bots alone. Which are running is read from the tables, however they came to be so. */
export class BotGames {
  private readonly registry: RoomRegistry;
  /** Held before the game is stored, so that requests which arrive together cannot all pass. */
  private readonly claims = new Map<BotGameClaim, string>();
  /** By table, the address that set its bots going. */
  private readonly starters = new Map<string, string>();

  constructor(registry: RoomRegistry) {
    this.registry = registry;
  }

  claim(address: string): BotGameClaim | Refusal {
    const { botGames, botGamesPerAddress } = this.registry.limits;
    const running = this.registry.rooms.filter((room) => room instanceof LiveTable && room.isLeftToBots);
    const codes = new Set(running.map(({ code }) => code));
    for (const code of this.starters.keys()) if (!codes.has(code)) this.starters.delete(code);

    if (running.length + this.claims.size >= botGames) return refuse("too-many-bot-games", { limit: botGames });
    const own = [...this.starters.values(), ...this.claims.values()].filter((starter) => starter === address);
    if (own.length >= botGamesPerAddress) return refuse("too-many-bot-games", { limit: botGamesPerAddress });

    const claim: BotGameClaim = {
      settle: (code) => {
        this.claims.delete(claim);
        if (code) this.starters.set(code, address);
      },
    };
    this.claims.set(claim, address);
    return claim;
  }
}
