import * as z from "zod";
import type { Context, Prompt } from "../../../kernel/game.ts";
import { type Decision, refuse } from "../../../kernel/refusal.ts";
import type { Actor } from "../../../kernel/seats.ts";
import type { Event, State } from "./state.ts";

export const actionSchema = z.object({ type: z.enum(["roll", "bank"]) });
export type Action = z.output<typeof actionSchema>;

export function decide(state: State, actor: Actor, action: Action | Prompt, context: Context): Decision<Event> {
  const { now, dice } = context;
  const { up, banked, pot, goal } = state;
  if (action.type === "stop") return [{ type: "ended" }];
  if (action.type === "tick") return [{ type: "turn-began", seat: dice.roll(banked.length) - 1, at: now }];
  if (up === null) return refuse("not-your-turn");

  const nextTurn: Event = { type: "turn-began", seat: (up + 1) % banked.length, at: now };
  if (action.type === "skip") return [nextTurn];
  if (actor.kind !== "seat" || actor.seat !== up) return refuse("not-your-turn");

  const total = (banked[up] ?? 0) + pot;
  if (action.type === "bank") return pot > 0 ? [{ type: "banked", seat: up, total }, nextTurn] : refuse("empty-pot");

  const face = dice.roll(6);
  const rolled: Event = { type: "rolled", seat: up, face, at: now };
  if (face === 1) return [rolled, nextTurn];
  if (total + face < goal) return [rolled];
  return [rolled, { type: "banked", seat: up, total: total + face }, { type: "ended" }];
}
