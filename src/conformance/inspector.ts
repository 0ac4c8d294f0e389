import { seededDice } from "../kernel/dice.ts";
import { frozen } from "../kernel/frozen.ts";
import type { AnyGame, Result } from "../kernel/game.ts";
import { type Entry, openingState } from "../kernel/record.ts";
import { isRefusal } from "../kernel/refusal.ts";
import { HOST, type Seat, seatViewer, TABLE, type Viewer, WATCHER } from "../kernel/seats.ts";
import { applyPatch, diff } from "../protocol/patch.ts";
import { Breach } from "./breach.ts";
import { throughJson, whereDifferent, whereNotJson } from "./json.ts";

interface Device {
  readonly name: string;
  readonly viewer: Viewer;
  /** The view that the server last worked out, and what the patches have made of it on the device. */
  sent?: unknown;
  drawn?: unknown;
}

function devicesAt(seats: readonly Seat[]): Device[] {
  return [
    { name: "a watcher", viewer: WATCHER },
    { name: "a paired TV", viewer: { ...WATCHER, screen: true } },
    { name: "a host with every seat", viewer: { ...seatViewer(...seats.keys()), host: true } },
    ...seats.map((_, seat) => ({ name: `seat ${seat}`, viewer: seatViewer(seat) })),
  ];
}

/** Freezes what a game has returned, which must be JSON. */
function checked<Value>(what: string, value: Value): Value {
  const fault = whereNotJson(value);
  if (fault) throw new Breach("json", what + fault);
  return frozen(value);
}

/** Follows a game's log as a table does, and holds each state that it reaches to the contract. */
export class Inspector {
  private readonly game: AnyGame;
  private readonly seats: readonly Seat[];
  private readonly devices: readonly Device[];
  private state: unknown;
  /** The state of a server that has restarted, and has only what was stored. */
  private replayed: unknown;
  private seq = 0;

  constructor(game: AnyGame, options: unknown, seats: readonly Seat[]) {
    this.game = game;
    this.seats = seats;
    this.devices = devicesAt(seats);
    this.state = checked("state", game.start(checked("options", options), seats));
    this.replayed = frozen(openingState(game, throughJson(options), throughJson(seats)));
    this.inspect(0);
  }

  /** Inspects the entries that it has not yet seen. */
  follow(entries: readonly Entry[]): void {
    for (const { seq, at, events } of entries.slice(this.seq)) {
      this.seq = seq;
      this.state = this.after(this.state, events);
      this.replayed = this.after(this.replayed, throughJson(events));
      for (const event of events) {
        for (const { viewer } of this.devices) checked("notice", this.game.tell(event, viewer) ?? null);
      }
      this.inspect(at);
    }
  }

  private after(state: unknown, events: readonly unknown[]): unknown {
    return checked("events", events).reduce((from, event) => checked("state", this.game.apply(from, event)), state);
  }

  private inspect(now: number): void {
    const { game, state } = this;
    const difference = whereDifferent(this.replayed, state);
    if (difference) throw new Breach("replay", `in the replay, state${difference}`);
    for (const device of this.devices) this.draw(device);
    checked("job", game.next(state).job ?? null);
    const result = game.result(state);
    if (result) this.inspectResult(result);
    else this.tryStopping(now);
  }

  private draw(device: Device): void {
    const { name, viewer, sent, drawn } = device;
    const view = checked(`for ${name}, view`, this.game.view(this.state, viewer));
    device.drawn = applyPatch(drawn, throughJson(diff(sent, view)));
    device.sent = view;
    const difference = whereDifferent(device.drawn, this.game.view(this.replayed, viewer));
    if (difference) throw new Breach("patches", `for ${name}, view${difference}`);
  }

  /** The host stops a game from the menu, and the table stops one for a tournament or at its limit. */
  private tryStopping(now: number): void {
    const { game, state, seats, seq } = this;
    for (const actor of [HOST, TABLE]) {
      const context = { now, sentAt: now, dice: seededDice(seq), seq: seq + 1, seen: seq, seats };
      const events = game.decide(state, actor, { type: "stop" }, context);
      if (isRefusal(events)) throw new Breach("stop", `the ${actor.kind}'s was refused as "${events.code}"`);
      const stopped = this.after(state, events);
      const result = game.result(stopped);
      if (!result) throw new Breach("stop", `the ${actor.kind}'s gave no result`);
      this.inspectResult(result);
      checked("after stop, view", game.view(stopped, WATCHER));
    }
  }

  private inspectResult(result: Result): void {
    const { scores, winners } = checked("result", result);
    if (scores.length !== this.seats.length || winners.some((seat) => !this.seats[seat])) {
      throw new Breach("result", `${this.seats.length} seats got ${JSON.stringify(result)}`);
    }
  }
}
