import { existsSync, writeFileSync } from "node:fs";
import * as z from "zod";
import { refuse } from "../../kernel/refusal.ts";

const action = z.discriminatedUnion("type", [
  z.object({ type: z.literal("add"), token: z.string().optional() }),
  z.object({ type: z.literal("quick") }),
  z.object({ type: z.literal("write"), text: z.string() }),
  z.object({ type: z.literal("hide"), text: z.string() }),
  z.object({ type: z.literal("square"), number: z.number(), crashUnless: z.string().optional() }),
  z.object({ type: z.literal("bug"), where: z.enum(["decide", "apply", "view"]) }),
]);

/**
 * A fixture for the tests of tables and servers: players count, and the first to the goal wins. It has actions that
 * throw and a job that kills its worker, so it is no model for a game. That is src/games/example.
 */
export const tally = {
  id: "tally",
  options: z.object({
    goal: z.int().default(1e9),
    deadline: z.int().default(0),
    botPace: z.int().default(200),
    runsOn: z.boolean().default(false),
  }),
  action,
  kit: z.object({ motto: z.string() }),
  seats: () => ({ min: 2, max: 4, best: 3 }),
  runsOn: (options) => options.runsOn,
  veil: (options) => ({ ...options, deadline: 0 }),
  start: (options, seats) => ({ options, counts: seats.map(() => 0), movedAt: seats.map(() => 0), hidden: {} }),

  decide(_state, actor, move, { now, seq }) {
    const { seat } = actor;
    if (move.type === "tick" || move.type === "stop") return [{ type: "ended", at: now }];
    if (move.type === "outcome") return [{ type: "squared", square: move.outcome }];
    if (move.type === "undo") return [{ type: "added", seat: 0, by: -1, at: now }];
    if (seat === undefined) return refuse("not-a-player");
    if (move.type === "add" || move.type === "quick")
      return [{ type: "added", seat, by: 1, at: now, token: move.token }];
    if (move.type === "bug" && move.where === "decide") throw new Error("a bug in decide");
    return [{ ...move, seat, id: String(seq) }];
  },

  apply(state, event) {
    const { type, seat } = event;
    if (type === "added") {
      const counts = state.counts.with(seat, state.counts[seat] + event.by);
      return { ...state, counts, movedAt: state.movedAt.with(seat, event.at) };
    }
    if (type === "write") return { ...state, text: event.text };
    if (type === "hide") return { ...state, hidden: { ...state.hidden, [seat]: event.text } };
    if (type === "square") return { ...state, job: { id: event.id, input: event } };
    if (type === "squared") return { ...state, job: undefined, square: event.square };
    if (type === "ended") return { ...state, endedAt: event.at };
    if (event.where === "apply") throw new Error("a bug in apply");
    return { ...state, isUnviewable: true };
  },

  next: (state) => ({ tickAt: state.options.deadline || undefined, job: state.job }),
  botAt: (state, seat) => state.movedAt[seat] + state.options.botPace,
  expires: (move) => move.type === "quick",
  powers: (state) => (state.counts[0] > 0 ? ["undo"] : []),

  view(state, viewer) {
    if (state.isUnviewable) throw new Error("a bug in view");
    const { counts, text, square, endedAt } = state;
    return { counts, text, square, endedAt, hidden: viewer.seats.map((seat) => state.hidden[seat] ?? null) };
  },
  tell: (event) => (event.type === "squared" ? event : undefined),

  result({ counts, options, endedAt }) {
    const best = Math.max(...counts);
    if (endedAt === undefined && best < options.goal) return undefined;
    return { scores: counts, winners: counts.flatMap((count, seat) => (count === best ? [seat] : [])) };
  },
};

export const tallyWorker = {
  bot: () => ({ type: "add" }),
  work({ number, crashUnless }) {
    if (crashUnless && !existsSync(crashUnless)) {
      writeFileSync(crashUnless, "");
      process.exit(1);
    }
    return { outcome: number * number, show: `squaring ${number}` };
  },
};
