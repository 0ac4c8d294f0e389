import { describe, expect, test } from "vitest";
import { lacks } from "../scripts/programs.mjs";
import { CROSS } from "../src/games/bowling/rules/gallery.ts";
import { accessFaults, openBrowser, shot, sitDown, startGame } from "./support/browser.ts";
import { startServer } from "./support/server.ts";

/** Drags between two places on the pad, given in millimetres. */
async function drag(page, from, to) {
  const onScreen = ([x, y]) =>
    page
      .getByLabel("The pad", { exact: true })
      .evaluate((svg, point) => new DOMPoint(...point).matrixTransform(svg.getScreenCTM()).toJSON(), [x, -y]);
  const [start, end] = [await onScreen(from), await onScreen(to)];
  const touches = await page.context().newCDPSession(page);
  const touch = (type, ...points) =>
    touches.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(({ x, y }) => ({ x, y })) });
  await touch("touchStart", start);
  await touch("touchMove", end);
  await touch("touchEnd");
}

describe.skipIf(lacks("chromium"))("bowling's pages", () => {
  test("a rack made by touch is kept, and it and a signature can be bowled at in the scorekeeper", async () => {
    const server = await startServer();
    const page = await (await openBrowser(server)).device("phone", "bowling/racks");
    await page.press("Tournament cross Medium");
    // A small pin is narrower than a finger, so a touch beside it picks it up.
    await drag(page, [12, -75], [82, -80]);
    await page.getByText("Every pin must touch another: small 2.").waitFor();
    expect(await page.locator("[data-lit]").getAttribute("aria-label")).toMatch(/^small 2, .*breaks a rule/);
    expect(await page.getByRole("button", { name: "Save rack" }).isDisabled()).toBe(true);
    await shot(page, "bowling-editor-phone");
    expect(await accessFaults(page)).toEqual([]);
    await drag(page, [70, -70], [22, -22]);
    await page.getByLabel("Name").fill("Crooked <b>");
    await page.press("Save rack");
    await page.getByText("Saved “Crooked <b>”.").waitFor();

    const lying = {
      name: "Asleep",
      pieces: CROSS.pieces.with(5, { size: 1, stance: "lying", x: 90, y: 70, heading: 0 }),
    };
    const value = [{ ...CROSS, name: "My mark" }, lying];
    await server.api("profile/shelves/signatures", { method: "PUT", secret: page.secret, body: { value } });
    const code = await server.makeTable({ game: "bowling", options: { pyramids: "real" } });
    await page.goto(`${page.home}t/${code}`);
    await sitDown(page, "Ada");
    await page.press(/^Rack: Tournament cross/);
    await page.getByRole("button", { name: /^Asleep.*needs mending/ }).waitFor();
    await shot(page, "bowling-picker-phone");
    await page.press(/^My mark/);
    await page.press(/^Rack: My mark/);
    await page.press("Crooked <b>");
    await page.getByRole("button", { name: "Rack: Crooked <b>" }).waitFor();
    await shot(page, "bowling-lobby-phone");
    await startGame([page]);
    await page.getByRole("checkbox", { name: "small 2" }).waitFor();
    expect((await server.connect(code)).state.view.play.racks[0].pieces[5]).toMatchObject({ x: 19.845, y: -19.845 });

    // The next game is bowled at the same rack, as it is by then.
    await page.goto(`${page.home}bowling/racks`);
    await page.press(/^Crooked/);
    await page.getByLabel("Name").fill("Bent");
    await page.press("Save rack");
    const usual = async () => (await server.api("profile/shelves/kit.bowling", { secret: page.secret })).body.value;
    await expect.poll(async () => (await usual()).rack.name).toBe("Bent");
  });

  test("the rule page judges its own diagrams, and each paper is one page of A4 or Letter", async () => {
    const page = await (await openBrowser(await startServer())).device("laptop", "bowling/rules");
    for (const words of ["Half off the pad, it stands.", "On a pin that is down, it is down.", "258"]) {
      await page.getByText(words, { exact: true }).waitFor();
    }
    expect(await accessFaults(page)).toEqual([]);

    await page.goto(`${page.home}bowling/print`);
    const pagesOn = async (format) =>
      (await page.pdf({ format })).toString("latin1").match(/\/Type\s*\/Page\b/g).length;
    for (const paper of ["One-page summary", "Score sheet", "Rack template"]) {
      await page.getByText(paper, { exact: true }).click();
      expect([paper, await pagesOn("A4"), await pagesOn("Letter")]).toEqual([paper, 1, 1]);
    }
    expect(await accessFaults(page)).toEqual([]);
    await page.emulateMedia({ media: "print" });
    const { width } = await page
      .locator("polygon")
      .first()
      .evaluate((large) => large.getBoundingClientRect().toJSON());
    expect((width * 25.4) / 96).toBeCloseTo(25.4, 1);
  });
});
