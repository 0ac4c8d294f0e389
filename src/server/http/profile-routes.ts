import { Router } from "express";
import * as z from "zod";
import { asItCounts } from "../../kernel/result.ts";
import type { ProfileGame } from "../../protocol/profile.ts";
import type { PlayedGame } from "../../store/profiles.ts";
import type { Games } from "../../table/rules/state.ts";
import { checked, Refused } from "../guard/refused.ts";
import type { RequestGuard } from "../guard/request-guard.ts";
import { releaseProfile } from "../rooms/departed.ts";
import type { RoomRegistry } from "../rooms/registry.ts";
import type { Limits } from "../settings.ts";

const shelfSchema = z.object({ name: z.string().regex(/^[a-zA-Z][\w.-]{0,39}$/) });
const valueSchema = z.object({ value: z.unknown() });
const keySchema = z.object({ key: z.string().max(128) });
const ROOMS_LISTED = 50;

export function profileRoutes(registry: RoomRegistry, guard: RequestGuard, limits: Limits): Router {
  const { profiles, rooms } = registry.store;
  const { clock } = registry.around;
  const routes = Router();

  routes.get("/profile/shelves/:name", async (request, response) => {
    const { profile } = await guard.identify(request);
    response.json({ value: await profiles.shelf(profile, checked(shelfSchema, request.params).name) });
  });

  routes.put("/profile/shelves/:name", async (request, response) => {
    const { profile } = await guard.identify(request);
    const { name } = checked(shelfSchema, request.params);
    const { value } = checked(valueSchema, request.body);
    const others = (await profiles.shelfNames(profile)).filter((other) => other !== name);
    if (others.length >= limits.shelves) throw new Refused("too-many-shelves", { limit: limits.shelves });
    await profiles.shelve(profile, name, value);
    response.json({});
  });

  routes.get("/profile/games", async (request, response) => {
    const { profile } = await guard.identify(request);
    response.json({ games: (await profiles.games(profile)).map((played) => ownPart(registry.around.games, played)) });
  });

  routes.post("/profile/links", async (request, response) => {
    const { profile } = await guard.identify(request);
    response.status(201).json({ key: await profiles.issuePass("move", profile, clock.now()) });
  });

  routes.post("/profile/adopt", async (request, response) => {
    const secret = guard.secretOf(request);
    if (!secret) throw new Refused("no-secret");
    const { key } = checked(keySchema, request.body);
    await guard.guess(request, "bad-key", () => profiles.adopt(secret, key, clock.now()));
    response.json({});
  });

  routes.delete("/profile", async (request, response) => {
    const { profile } = await guard.identify(request);
    await profiles.delete(profile);
    await releaseProfile(registry, profile);
    response.json({});
  });

  routes.post("/owner", async (request, response) => {
    const { profile } = await guard.identify(request);
    const { key } = checked(keySchema, request.body);
    await guard.guess(request, "bad-key", () => profiles.makeOwner(profile, key, clock.now()));
    response.json({});
  });

  routes.get("/owner/rooms", async (request, response) => {
    if (!(await guard.identify(request)).isOwner) throw new Refused("not-owner");
    response.json({ rooms: await rooms.newest(ROOMS_LISTED) });
  });

  return routes;
}

function ownPart(games: Games, played: PlayedGame): ProfileGame {
  const { code, match, game, endedAt, players, options, seat } = played;
  const result = asItCounts(games.get(game), played.result);
  const score = result.scores[seat] ?? 0;
  const figures = result.figures?.[seat] ?? {};
  return {
    code,
    match,
    game,
    endedAt,
    players,
    options,
    score,
    figures,
    won: result.winners.includes(seat),
    isVoid: result.isVoid,
  };
}
