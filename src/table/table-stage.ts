import type { Viewer } from "../kernel/seats.ts";
import type { Beat } from "../protocol/messages.ts";
import type { TableNotice, TableView } from "../protocol/table-view.ts";
import type { Stage } from "./audience.ts";
import type { Journal } from "./journal.ts";
import type { Presence } from "./presence.ts";
import type { Clock, Visitor } from "./room.ts";
import { type Games, gameOf, gameTime, type TableEvent, type TableState } from "./rules/state.ts";
import { type CommonView, commonView, frameFor, hasPart, noticesOf, viewerOf, withPlay } from "./rules/view.ts";

interface Parts {
  readonly code: string;
  readonly games: Games;
  readonly clock: Clock;
  readonly journal: Journal<TableState, TableEvent>;
  readonly presence: Presence;
}

/** What stays the same for a visitor from move to move. */
interface Place {
  readonly key: string;
  readonly viewer: Viewer;
  readonly frame: TableView;
}

/** What each of a table's visitors is shown and told. */
export class TableStage implements Stage<TableView> {
  private readonly parts: Parts;
  private common: CommonView | undefined;
  private readonly places = new Map<Visitor, Place>();

  constructor(parts: Parts) {
    this.parts = parts;
  }

  time(): Beat {
    const { seq, state } = this.parts.journal;
    const running = state.play !== undefined && !state.play.pause;
    return { seq, now: gameTime(state, this.parts.clock.now()), running, era: state.match };
  }

  keyOf(visitor: Visitor): string {
    return this.placeOf(visitor).key;
  }

  /** Call it when anything but the game's own state has changed. */
  redraw(): void {
    this.common = undefined;
    this.places.clear();
  }

  viewFor(visitor: Visitor): TableView {
    const table = this.parts.journal.state;
    const { frame, viewer } = this.placeOf(visitor);
    return withPlay(frame, table, gameOf(this.parts.games, table.game), viewer);
  }

  noticesFor(visitor: Visitor, events: readonly TableEvent[]): TableNotice[] {
    const table = this.parts.journal.state;
    const game = gameOf(this.parts.games, table.game);
    const { viewer } = this.placeOf(visitor);
    const notices: TableNotice[] = [];
    // After a long catch-up, the first events may be another game's.
    const from = events.findLastIndex(({ type }) => type === "reopened") + 1;
    for (const event of events.slice(from)) notices.push(...noticesOf(table, game, event, viewer));
    return notices;
  }

  private placeOf(visitor: Visitor): Place {
    const known = this.places.get(visitor);
    if (known) return known;
    const { code, games, journal, presence } = this.parts;
    const table = journal.state;
    this.common ??= commonView(code, table, gameOf(games, table.game), presence.profiles);
    const place = {
      key: hasPart(table, visitor) ? `${visitor.profile} ${visitor.isTv} ${visitor.isOwner}` : "",
      viewer: viewerOf(table, visitor),
      frame: frameFor(this.common, table, visitor),
    };
    this.places.set(visitor, place);
    return place;
  }
}
