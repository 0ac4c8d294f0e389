import { type Context, LARGEST_TABLE } from "../../catalog/tournament.ts";
import { readOptions } from "../../kernel/options.ts";
import type { RoomRegistry } from "../rooms/registry.ts";

export function contextAt({ around: { dice, games } }: RoomRegistry, now: number): Context {
  return {
    now,
    dice,
    checkOptions(id, options) {
      const game = games.get(id);
      if (!game) return `there is no game called ${id}`;
      const read = readOptions(game, options);
      if ("problem" in read) return read.problem;
      const { max } = game.seats(read.options);
      return max < LARGEST_TABLE ? `these options seat only ${max}, and a table may have ${LARGEST_TABLE}` : undefined;
    },
  };
}
