import { setImmediate as settled } from "node:timers/promises";
import * as z from "zod";
import { seededDice } from "../../kernel/dice.ts";
import { TABLE } from "../../kernel/seats.ts";
import { applyPatch } from "../../protocol/patch.ts";
import { LiveTable } from "../live-table.ts";
import { recordOf } from "../record.ts";
import { open } from "../rules/orders.ts";
import { BLANK_TABLE } from "../rules/state.ts";
import { tally, tallyWorker } from "./tally.ts";

const duel = {
  ...tally,
  id: "duel",
  colours: ["cyan", "white"],
  options: tally.options.extend({ swords: z.boolean().default(true) }),
  seats: () => ({ min: 2, max: 2, best: 2 }),
};
export const GAMES = new Map([tally, duel].map((game) => [game.id, game]));

const throughJson = (value) => JSON.parse(JSON.stringify(value));

async function* oneByOne(entries) {
  yield* entries;
}

/** One table with a log in memory and a clock that moves only when told to. */
export class TableHarness {
  wall = 1_000_000_000;
  entries = [];
  summaries = [];
  reports = [];
  aliveAt = 0;
  /** The next appends: "fail" stores nothing, "lose" stores but reports a failure, and "sleep" takes an hour. */
  mishaps = [];
  tables = [];
  alarms = new Set();
  ids = 0;
  bot = tallyWorker.bot;

  static async open(opening = {}, { isShared = false, limits = {} } = {}) {
    const harness = Object.assign(new TableHarness(), { isShared, limits });
    const { wall } = harness;
    const moment = { table: BLANK_TABLE, game: tally, games: GAMES, seq: 1, wall, now: 0, isPresent: () => false };
    const events = open(moment, { game: "tally", options: {}, hosts: [], ...opening });
    harness.entries.push(throughJson({ seq: 1, at: 0, wall, actor: TABLE, actionId: "table:0", events }));
    await harness.wake();
    return harness;
  }

  /** Ada, who hosts, and Bo, at a game that has begun. */
  static async playing(options = {}, more = {}) {
    const harness = await TableHarness.open({ options }, more);
    const [ada, bo] = [await harness.seat("Ada"), await harness.seat("Bo")];
    await bo.act({ type: "ready", ready: true });
    await ada.act({ type: "start" });
    return { harness, ada, bo };
  }

  get table() {
    return this.tables[0];
  }

  record(match) {
    return recordOf({ games: GAMES, log: this.log }, "TEST", match);
  }

  /** Another process wakes the table. */
  async wake(startedAt = this.wall) {
    const log = {
      isShared: this.isShared,
      append: async (_code, entry, summary) => {
        const mishap = this.mishaps.shift();
        if (mishap === "fail") throw new Error("the disk is full");
        if (entry.seq <= this.entries.length) return false;
        this.entries.push(throughJson(entry));
        if (summary) this.summaries.push(summary);
        if (mishap === "sleep") this.wall += 3_600_000;
        if (mishap === "lose") throw new Error("the connection was cut");
        return true;
      },
      entriesAfter: (_code, seq) => oneByOne(throughJson(this.entries.slice(seq))),
      aliveAt: async () => this.aliveAt,
    };
    const after = (milliseconds, call) => {
      const alarm = { at: this.wall + milliseconds, call };
      this.alarms.add(alarm);
      return () => this.alarms.delete(alarm);
    };
    this.log = log;
    const table = await LiveTable.wake("TEST", {
      log,
      startedAt,
      clock: { now: () => this.wall, after },
      games: GAMES,
      dice: seededDice(1),
      workers: { think: async () => this.bot(), work: async (_game, input) => tallyWorker.work(input) },
      limits: { watchers: 100, entries: 50_000, ...this.limits },
      stored() {},
      attended() {},
      shown() {},
      isInTouch: () => !this.isOutOfTouch,
      report: (_code, error) => this.reports.push(error),
    });
    this.tables.push(table);
    return table;
  }

  /** The process dies, and another starts this much later. */
  async restart(milliseconds) {
    this.tables = [];
    this.alarms.clear();
    this.wall += milliseconds;
    await this.wake();
  }

  /** Time passes with the process running: alarms ring, and the table gets its beat. */
  async wait(milliseconds) {
    const until = this.wall + milliseconds;
    for (await settled(); this.wall < until; await settled()) {
      const nextBeat = this.wall - (this.wall % 500) + 500;
      this.wall = Math.max(this.wall, Math.min(until, nextBeat, ...[...this.alarms].map(({ at }) => at)));
      for (const alarm of [...this.alarms].filter(({ at }) => at <= this.wall)) {
        if (this.alarms.delete(alarm)) alarm.call();
      }
      if (this.wall % 500 === 0) for (const table of this.tables) table.beat();
      if (this.wall % 5000 === 0) this.reportAlive();
    }
  }

  /** As the server does every five seconds. */
  reportAlive() {
    if (this.tables.some((table) => table.isRunning)) this.aliveAt = this.wall;
  }

  /** Someone arrives. Their view is built from patches alone, as a page's is. */
  visit(profile, { isTv = false, isOwner = false, table = this.table } = {}) {
    const guest = { profile, isTv, isOwner, messages: [], notices: [], isStopped: false };
    const receive = (message, view) => {
      guest.messages.push(message);
      Object.assign(guest, { view, seq: message.seq });
    };
    guest.sendView = (snapshot) => receive(throughJson(snapshot), throughJson(snapshot.view));
    guest.sendUpdate = (sent) => {
      const update = throughJson(sent);
      receive(update, applyPatch(guest.view, update.patch));
      guest.notices.push(...update.notices);
    };
    guest.sendStopped = () => Object.assign(guest, { isStopped: true });
    /** Resolves with the refusal's code, if any. */
    guest.act = async (action, envelope = {}) => {
      const answer = await table.act(guest, { id: `id${this.ids++}`, seen: guest.seq, action, ...envelope });
      return answer.refusal?.code;
    };
    guest.play = (move, { as = guest.view.you.seats[0], ...envelope } = {}) =>
      guest.act({ type: "play", match: guest.view.match, as, move }, envelope);
    guest.leave = () => table.leave(guest);
    guest.refusal = table.admit(guest);
    return guest;
  }

  async seat(name) {
    const guest = this.visit(`${name}Profile`);
    await guest.act({ type: "sit", name });
    return guest;
  }
}
