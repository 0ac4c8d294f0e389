import type { LogEntry } from "../kernel/log.ts";
import type { Beat } from "../protocol/messages.ts";
import type { TableNotice, TableView } from "../protocol/table-view.ts";
import type { Stage } from "./audience.ts";
import type { Journal } from "./journal.ts";
import type { Presence } from "./presence.ts";
import type { Clock, Visitor } from "./room.ts";
import { type Games, gameOf, gameTime, type TableEvent, type TableState } from "./rules/state.ts";
import { type CommonView, commonView, hasPart, noticesOf, tableView, viewerOf } from "./rules/view.ts";

interface Parts {
  readonly code: string;
  readonly games: Games;
  readonly clock: Clock;
  readonly journal: Journal<TableState, TableEvent>;
  readonly presence: Presence;
}

/** What each of a table's visitors is shown and told. */
export class TableStage implements Stage<TableView> {
  private readonly parts: Parts;
  private common: CommonView | undefined;

  constructor(parts: Parts) {
    this.parts = parts;
  }

  time(): Beat {
    const { seq, state } = this.parts.journal;
    const running = state.play !== undefined && !state.play.pause;
    return { seq, now: gameTime(state, this.parts.clock.now()), running, era: state.match };
  }

  keyOf(visitor: Visitor): string {
    if (!hasPart(this.parts.journal.state, visitor)) return "";
    return `${visitor.profile} ${visitor.isTv} ${visitor.isOwner}`;
  }

  /** Call it when anything but the game's own state has changed. */
  redraw(): void {
    this.common = undefined;
  }

  viewFor(visitor: Visitor): TableView {
    const { code, games, journal, presence } = this.parts;
    const game = gameOf(games, journal.state.game);
    this.common ??= commonView(code, journal.state, game, presence.profiles);
    return tableView(this.common, journal.state, game, visitor);
  }

  noticesFor(visitor: Visitor, entries: readonly LogEntry<TableEvent>[]): TableNotice[] {
    const table = this.parts.journal.state;
    const game = gameOf(this.parts.games, table.game);
    const viewer = viewerOf(table, visitor);
    const events = entries.flatMap((entry) => entry.events);
    // After a long catch-up, the first events may be another game's.
    const from = events.findLastIndex(({ type }) => type === "reopened") + 1;
    return events.slice(from).flatMap((event) => noticesOf(table, game, event, viewer));
  }
}
