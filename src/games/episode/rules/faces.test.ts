import { expect, test } from "vitest";
import { HOST, SCREEN } from "../../../kernel/seats.ts";
import { watching } from "../testing/scenes.ts";

function spotted() {
  const match = watching([{ pips: 0 }, { pips: 0 }], { source: "file", autoPips: true });
  const spot = (by, film) => match.say(SCREEN, "spot", { film, by, names: match.ship(0).characters });
  spot("face", 1000);
  return Object.assign(match, { spot });
}

test("a disowned shot loses its pip, and earns none from a face when it is shown again", () => {
  const match = spotted();
  expect(match.ship(0).pips).toBe(1);
  expect(match.say(0, "disownShot", { mark: 0 })).toBeUndefined();
  expect(match.state.disowned).toEqual([{ seat: 0, slot: 0, film: 1000 }]);
  match.state = { ...match.state, take: match.state.take + 1 };
  match.spot("face", 1000);
  expect(match.ship(0).pips).toBe(0);
  match.spot("subtitle", 1000);
  match.spot("face", 9000);
  expect(match.ship(0).pips).toBe(2);
});

test("a shot is disowned once, by its player or the host, and only if a face earned it", () => {
  const match = spotted();
  match.spot("subtitle", 9000);
  const tries = [
    [1, 0],
    [0, 1],
    [HOST, 0],
    [0, 0],
  ].map(([who, mark]) => match.say(who, "disownShot", { mark }));
  expect(tries).toEqual(["not-yours", "no-such-pip", undefined, "no-such-pip"]);
});
