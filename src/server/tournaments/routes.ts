import { randomUUID } from "node:crypto";
import { type Request, Router } from "express";
import * as z from "zod";
import { explain, found, newTournamentSchema, publishedStandings, stageOf, view } from "../../catalog/tournament.ts";
import { isRefusal } from "../../kernel/refusal.ts";
import { HOST } from "../../kernel/seats.ts";
import { checked, Refused } from "../guard/refused.ts";
import type { RequestGuard } from "../guard/request-guard.ts";
import type { RoomRegistry, Waker } from "../rooms/registry.ts";
import { contextAt } from "./context.ts";
import { LiveTournament } from "./live-tournament.ts";

const STRANGER = { profile: "", isOwner: false };

const postedActionSchema = z.object({
  id: z
    .string()
    .regex(/^[\w-]{1,40}$/)
    .default(randomUUID),
  action: z.unknown(),
});

/** By kind of room. */
export const TOURNAMENT_WAKERS: Readonly<Record<string, Waker>> = {
  event: (code, registry) => LiveTournament.wake(code, registry),
};

/** Mounted under `/api`. */
export function tournamentRoutes(registry: RoomRegistry, guard: RequestGuard): Router {
  const routes = Router();
  const tournamentFor = async (request: Request): Promise<LiveTournament> => {
    const room = await guard.roomFor(request, String(request.params.code));
    if (!(room instanceof LiveTournament)) throw new Refused("not-found");
    if (registry.store.log.isShared) await room.catchUp();
    return room;
  };

  routes.post("/events", async (request, response) => {
    const tournament = checked(newTournamentSchema, request.body);
    const { profile } = await guard.identify(request);
    guard.countNewRoom(request);
    const wall = registry.around.clock.now();
    const events = found(tournament, profile, contextAt(registry, wall));
    if (isRefusal(events)) {
      const problem = explain(events);
      throw problem ? new Refused("malformed", { problem }) : new Refused(events.code, events.facts);
    }
    const first = { seq: 1, at: wall, wall, actor: HOST, actionId: "event:0", events };
    const code = await registry.openRoom({ kind: "event", phase: "sign-up", unattended: false, first });
    response.status(201).json({ code });
  });

  routes.get("/events/:code", async (request, response) => {
    const { code, state, seq } = await tournamentFor(request);
    const person = guard.secretOf(request) ? await guard.identify(request) : STRANGER;
    const seen = view(state, { ...person, isTv: false });
    response.json({ code, seq, stage: stageOf(state.board), phases: publishedStandings(state.board), view: seen });
  });

  // For programs, and for imports too large for a socket message.
  routes.post("/events/:code/actions", async (request, response) => {
    const act = checked(postedActionSchema, request.body);
    const answer = await (await tournamentFor(request)).act(await guard.identify(request), act);
    if (!answer.refusal) {
      response.json(answer);
      return;
    }
    const { code, facts } = answer.refusal;
    const message = explain(answer.refusal);
    if (!message) throw new Refused(code, facts);
    response.status(/^(not-referee|bad-desk-key)$/.test(code) ? 403 : 409).json({ error: { code, message } });
  });

  return routes;
}
