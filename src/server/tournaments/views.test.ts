import { expect, test } from "vitest";
import { view, withRecentTrail } from "../../catalog/tournament.ts";
import { applyPatch } from "../../protocol/patch.ts";
import { Audience } from "../../table/audience.ts";
import { formatOf, REFEREE, Scene, seated } from "../../tournament/testing/scene.ts";
import { jsonPieces } from "./json-pieces.ts";
import { ViewPatches } from "./view-patches.ts";

const asSent = (value) => JSON.parse(JSON.stringify(value));

test("viewers who see the same change are handed one update, which rebuilds each one's own view", () => {
  const options = { timer: "set", timerMinutes: 7, timerHidden: true };
  const scene = new Scene({ players: 100, begin: false, format: formatOf(seated("Heats", 4, { options })) });
  scene.act({ type: "take-desk", name: "Second", key: scene.state.deskKey }, "second");
  const audience = new Audience({
    time: () => ({ seq: scene.log.length, now: 0, running: true }),
    sightOf: (visitor) => ({ frame: view(scene.state, visitor) }),
  });
  const visitors = ["ada", REFEREE, "bo", "second", "cy"].map((profile) => ({
    profile,
    isTv: false,
    isOwner: false,
    sendView(snapshot) {
      this.view = asSent(snapshot.view);
    },
    sendUpdate(update) {
      this.update = update;
      this.view = applyPatch(this.view, asSent(update.patch));
    },
  }));
  for (const visitor of visitors) audience.add(visitor);
  const updatesAfter = (action, profile?) => {
    scene.act(action, profile);
    const patches = new ViewPatches();
    audience.publishShared((before, after) => patches.between(before, after));
    for (const visitor of visitors) expect(visitor.view).toEqual(asSent(scene.view(visitor.profile)));
    return new Set(visitors.map(({ update }) => update)).size;
  };

  expect(updatesAfter({ type: "claim", entrant: 1 }, "ada")).toBe(3);
  expect(updatesAfter({ type: "begin" })).toBe(2);
  expect(updatesAfter({ type: "withdraw", entrant: 1 }, "ada")).toBe(2);
  expect(visitors[0].view.board.format.phases[0].options).not.toHaveProperty("timerMinutes");
});

test("a live view has the newest of a long trail, and a view in pieces is the whole of it", () => {
  const scene = new Scene({ players: 4 });
  const trail = Array.from({ length: 9001 }, (_, at) => ({ at, by: 'a "b"', deed: "clock", detail: undefined }));
  const whole = view({ ...scene.state, trail: [trail] }, { profile: REFEREE, isOwner: false, isTv: false });
  expect(withRecentTrail(whole).desk).toMatchObject({ trailSkips: 4000, trail: trail.slice(4000) });
  expect([...jsonPieces(whole)].join("")).toBe(JSON.stringify(whole));
});
