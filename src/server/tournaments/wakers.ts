import { LiveTable } from "../../table/live-table.ts";
import { gameOf, isBotsAlone, type Options } from "../../table/rules/state.ts";
import type { RoomRegistry, Waker } from "../rooms/registry.ts";
import { LiveTournament } from "./live-tournament.ts";
import type { TablesPort } from "./ports.ts";
import type { TournamentWorker } from "./tasks.ts";

/** By kind of room. A tournament's is stored as "event". */
export function tournamentWakers(worker: TournamentWorker): Readonly<Record<string, Waker>> {
  return {
    event(code, registry) {
      const { around, limits } = registry;
      return LiveTournament.wake(code, { around, limits, worker, tables: tablesOf(registry) });
    },
  };
}

function tablesOf(registry: RoomRegistry): TablesPort {
  return {
    open: (opening) => registry.openTable(opening),
    find: (code) => registry.table(code),
    results: (codes) => registry.store.rooms.results(codes),
    defaultsOf: (game) => gameOf(registry.around.games, game).options.parse({}) as Options,
    hasRoomForBots() {
      const running = registry.rooms.filter(
        (room) => room instanceof LiveTable && room.isBusy && isBotsAlone(room.state),
      );
      return running.length < registry.limits.botGames;
    },
  };
}
