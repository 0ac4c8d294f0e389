import { expect, test } from "vitest";
import { lacks } from "../scripts/programs.mjs";
import { icehouseServer, onPage, says, touch } from "./icehouse-support.ts";

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test.skipIf(lacks("chromium"))(
  "one phone drags a piece out, turns it by its knob, changes seat and lends one to a bot",
  async () => {
    const { server, party } = await icehouseServer();
    const { code, pages } = await party({ game: "icehouse", options: { botPace: "fast", coach: false } }, 1, {
      start: false,
    });
    const [phone] = pages;
    const eye = await server.connect(code, { secret: phone.secret });
    await eye.act({ type: "sit", name: "Bo" });
    await phone.press("Start");
    await says(phone, "Two must stand");
    const piece = async (at) => (await eye.until(({ play }) => play.table[at])).play.table[at];

    const heap = await middleOf(phone.getByRole("button", { name: /^red large/ }));
    const goal = await onPage(phone, { x: 40, y: 0 });
    // The piece rides 64 px above the finger.
    await touch(phone, [heap, { x: heap.x, y: heap.y - 90 }, { x: goal.x, y: goal.y + 64 }]);
    const knob = await middleOf(phone.locator("[data-knob] circle").first());
    const centre = await onPage(phone, { x: 40, y: 0 });
    const [across, down] = [knob.x - centre.x, knob.y - centre.y];
    const eighthTurnOn = { x: centre.x + (across - down) / Math.SQRT2, y: centre.y + (across + down) / Math.SQRT2 };
    await touch(phone, [knob, eighthTurnOn]);
    await phone.press("Drop");
    const first = await piece(0);
    expect(first.colour).toBe("red");
    expect(Math.hypot(first.x - 40, first.y)).toBeLessThan(2);
    expect(((first.heading % 90) + 90) % 90).toBeCloseTo(45, -1);

    await phone.getByTitle("Play this seat").filter({ hasText: "Bo" }).tap();
    await phone.press(/^yellow small/);
    await touch(phone, [await onPage(phone, { x: 10, y: 20 })]);
    await phone.press("Drop");
    expect(await piece(1)).toMatchObject({ colour: "yellow", seat: 1 });

    await eye.act({ type: "give-to-bot", seatId: 2, level: "novice" });
    await phone.getByRole("button", { name: "Take my seat back" }).waitFor();
    expect(await piece(2)).toMatchObject({ colour: "yellow", seat: 1 });
  },
);
