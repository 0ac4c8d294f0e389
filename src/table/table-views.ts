import type { Viewer } from "../kernel/seats.ts";
import type { Beat } from "../protocol/messages.ts";
import { isAlike } from "../protocol/patch.ts";
import type { TableNotice } from "../protocol/table-view.ts";
import type { Sight, Stage } from "./audience.ts";
import type { Journal } from "./journal.ts";
import type { Presence } from "./presence.ts";
import type { Clock, Visitor } from "./room.ts";
import { type Games, gameOf, gameTime, type TableEvent, type TableState } from "./rules/state.ts";
import {
  type CommonView,
  commonView,
  type Frame,
  frameFor,
  hasPart,
  noticesOf,
  viewerOf,
  withPowers,
} from "./rules/view.ts";

interface Parts {
  readonly code: string;
  readonly games: Games;
  readonly clock: Clock;
  readonly journal: Journal<TableState, TableEvent>;
  readonly presence: Presence;
}

/** Where a visitor looks from, and what they last saw. All plain watchers share one. */
interface Place {
  readonly viewer: Viewer;
  sight: Sight & { readonly frame: Frame };
  of: TableState | undefined;
}

/** What each of a table's visitors is shown and told. */
export class TableViews implements Stage {
  private readonly parts: Parts;
  private common: CommonView | undefined;
  private gallery: Place | undefined;
  private readonly places = new Map<Visitor, Place>();
  private newestPlay: unknown;

  constructor(parts: Parts) {
    this.parts = parts;
  }

  time(): Beat {
    const { seq, state } = this.parts.journal;
    const running = state.play !== undefined && !state.play.pause;
    return { seq, now: gameTime(state, this.parts.clock.now()), running, era: state.match };
  }

  /** Call it when anything but the game's own state has changed. */
  redraw(): void {
    this.common = undefined;
    this.gallery = undefined;
    this.places.clear();
  }

  sightOf(visitor: Visitor): Sight {
    const table = this.parts.journal.state;
    const place = this.placeOf(visitor);
    if (!table.play || place.of === table) return place.sight;
    const game = gameOf(this.parts.games, table.game);
    const play = game.view(table.play.state, place.viewer);
    // A view made of the same parts as the one before it is that view, so one patch serves both.
    if (!isAlike(play, this.newestPlay)) this.newestPlay = play;
    place.sight = { frame: withPowers(place.sight.frame, table.play, game), play: this.newestPlay };
    place.of = table;
    return place.sight;
  }

  noticesFor(visitor: Visitor, events: readonly TableEvent[]): TableNotice[] {
    const table = this.parts.journal.state;
    return noticesOf(table, gameOf(this.parts.games, table.game), events, this.placeOf(visitor).viewer);
  }

  private placeOf(visitor: Visitor): Place {
    const known = this.places.get(visitor);
    if (known) return known;
    const isWatcher = !hasPart(this.parts.journal.state, visitor);
    const place = (isWatcher && this.gallery) || this.newPlace(visitor);
    if (isWatcher) this.gallery = place;
    this.places.set(visitor, place);
    return place;
  }

  private newPlace(visitor: Visitor): Place {
    const { code, games, journal, presence } = this.parts;
    const table = journal.state;
    this.common ??= commonView(code, table, gameOf(games, table.game), presence.profiles);
    const sight = { frame: frameFor(this.common, table, visitor), play: undefined };
    return { viewer: viewerOf(table, visitor), sight, of: undefined };
  }
}
