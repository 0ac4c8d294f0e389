import { describe, expect, test } from "vitest";
import { lacks } from "../scripts/programs.mjs";
import { accessFaults, openBrowser, shot, sitDown, startGame, verdict } from "./support/browser.ts";
import { startServer } from "./support/server.ts";
import { doubleTap } from "./support/touch.ts";

const seatOf = (page, name) =>
  page.getByRole("list", { name: "Seats" }).getByRole("listitem").filter({ hasText: name });
const inPhase = (page, phase) => page.locator(`[data-phase="${phase}"]`).waitFor();

async function endGame(host) {
  for (const name of ["Table menu", "End game", "End it"]) await host.press(name);
  await verdict(host);
}

/** Under 150 KB of compressed script, with no game's rules, and nothing from elsewhere. */
async function expectLight(page) {
  const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map((entry) => entry.toJSON()));
  const scripts = loaded.filter(({ name }) => name.endsWith(".js"));
  const size = scripts.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);
  expect(size).toBeGreaterThan(10_000);
  expect(size).toBeLessThan(150_000);
  expect(scripts.filter(({ name }) => /\/(game|pages)-/.test(name))).toEqual([]);
  expect(loaded.filter(({ name }) => !name.startsWith(page.home))).toEqual([]);
}

describe.skipIf(lacks("chromium"))("the table's pages", () => {
  test("from a light home page, a quick start asks for a name once and plays, with the screen kept awake", async () => {
    const server = await startServer();
    const { device } = await openBrowser(server);
    const page = await device("phone");
    await page.getByRole("heading", { name: "Rumpus" }).waitFor();
    await expectLight(page);
    expect(await page.evaluate(() => [isSecureContext, "wakeLock" in navigator])).toEqual([false, false]);
    expect(await accessFaults(page)).toEqual([]);
    await shot(page, "home-phone");
    await page.evaluate(() => {
      const { play } = HTMLMediaElement.prototype;
      HTMLMediaElement.prototype.play = function () {
        globalThis.awakeVideo = this;
        return play.call(this);
      };
    });

    expect(await page.locator("a, button, input").count()).toBeLessThan(10);
    await doubleTap(page.getByRole("button", { name: "Bowl against a bot" }), {
      between: () => page.getByLabel("Your name").waitFor(),
    });
    expect(await page.getByRole("main").getByRole("button").allInnerTexts()).toEqual(["Play"]);
    await shot(page, "quick-start");
    await page.getByLabel("Your name").fill("Ada");
    await page.press("Play");
    await inPhase(page, "playing");
    await page.waitForFunction(() => globalThis.awakeVideo?.paused === false && globalThis.awakeVideo.currentTime > 0);

    // As a phone call would.
    await page.evaluate(() => globalThis.awakeVideo.pause());
    await page.press("Table menu");
    await page.waitForFunction(() => !globalThis.awakeVideo.paused);
    await seatOf(page, "Ada").getByText("You").waitFor();

    await page.goto(`${page.home}icehouse`);
    await page.getByRole("link", { name: "Lessons" }).waitFor();
    expect(await accessFaults(page)).toEqual([]);
    await shot(page, "game-page");
    await page.press("Make a table");
    await page.press("Add a bot");
    await page.getByRole("button", { name: "Watch the bots play" }).waitFor();
    await shot(page, "lobby-unseated");
    expect(await page.getByRole("button", { name: /^Start/ }).count()).toBe(0);
    await page.press("Sit down");
    await page.getByLabel("Signature").selectOption({ index: 2 });
    const shelved = async () => (await server.api("profile/shelves/kit.icehouse", { secret: page.secret })).body.value;
    await expect.poll(shelved).not.toBeNull();

    // The second quick start asks nothing, and brings the signature.
    await page.goBack();
    await page.press("Play now");
    await inPhase(page, "playing");
    const watcher = await server.connect(page.url().split("/").at(-1));
    expect(watcher.state.view.seats[0]).toMatchObject({ name: "Ada", kit: await shelved() });
  });

  test("a night: join by code, agree to options, finish, rematch, and move to another game under the same code", async () => {
    const server = await startServer();
    const { device } = await openBrowser(server);
    const code = await server.makeTable({ game: "icehouse" });
    const [ada, bo, tv] = await Promise.all([
      device("phone", `t/${code}`),
      device("phone"),
      device("tv", `t/${code}/tv`),
    ]);
    await sitDown(ada, "<b>Ada</b>");
    await bo.getByLabel("Have a code?").fill("aaaa");
    await bo.press("Join");
    await bo.getByText("There is no table with that code.").waitFor();
    await bo.getByLabel("Have a code?").fill(code.toLowerCase());
    await bo.press("Join");
    await sitDown(bo, "__proto__");
    await bo.press("Add a player");
    await bo.getByLabel("Their name").fill("__proto__");
    await bo.press("Sit down");
    await bo.getByText("Somebody here is already called __proto__.").waitFor();
    await bo.getByLabel("Their name").fill("=1+1");
    await bo.press("Sit down");

    await bo.press("I'm ready");
    await seatOf(tv, "=1+1").getByText("Ready").waitFor();
    await ada.getByText("Real pyramids", { exact: true }).tap();
    await ada.getByRole("button", { name: "Add a bot" }).waitFor({ state: "detached" });
    await ada.getByText("Classic", { exact: true }).tap();
    await ada.getByText("More options").tap();
    await ada.getByText("Number 12's", { exact: true }).tap();
    await bo.getByText("Number 12's", { exact: true }).waitFor();
    await ada.getByText("Waiting for __proto__ and =1+1 to say ready.").waitFor();
    await seatOf(tv, "<b>Ada</b>").waitFor();
    await tv.getByRole("img", { name: `QR code for ${tv.home}t/${code}` }).waitFor();
    for (const [name, page] of Object.entries({ host: ada, guest: bo, tv })) {
      expect(await accessFaults(page)).toEqual([]);
      await shot(page, `lobby-${name}`);
    }

    await startGame([ada, bo]);
    await ada.press("Table menu");
    expect(await accessFaults(ada)).toEqual([]);
    await ada.press("Pause game");
    await tv.getByRole("heading", { name: "Paused" }).waitFor();
    await ada.press("Resume");
    await bo.getByText("Play resumes in").waitFor();
    await endGame(ada);
    expect(await verdict(bo)).toBe("No result");
    await bo.press("Ready for a rematch");
    await ada.getByText("Ready for another: __proto__ and =1+1").waitFor();
    expect(await accessFaults(ada)).toEqual([]);
    for (const [name, page] of Object.entries({ host: ada, tv })) await shot(page, `result-${name}`);
    await ada.press("Rematch");
    await inPhase(bo, "playing");

    await endGame(ada);
    await ada.press("Change game");
    await ada.press("Venusian Bowling");
    await inPhase(bo, "lobby");
    await bo.getByRole("heading", { name: "Venusian Bowling", level: 1 }).waitFor();
    await seatOf(tv, "=1+1").waitFor();
    expect(await seatOf(tv, "=1+1").innerText()).not.toContain("win");
    expect((await server.api(`tables/${code}`)).body).toMatchObject({ game: "bowling", phase: "lobby" });
  });

  test("a seat outlasts a reload, a second tab and a lost phone, and a profile moves once and can be deleted", async () => {
    const { device, party } = await openBrowser(await startServer());
    const { code, pages } = await party({ game: "icehouse" }, 2);
    const [ada, bo] = pages;
    const tab = await bo.context().newPage();
    await Promise.all([bo.reload(), tab.goto(bo.url())]);
    await tab.getByRole("button", { name: "Table menu" }).tap();
    await seatOf(tab, "Bo").getByText("You").waitFor();
    await bo.context().close();

    await ada.press("Table menu");
    await seatOf(ada, "Bo").getByText("Away").waitFor();
    await ada.press("Change Bo's seat");
    await ada.getByText("Novice", { exact: true }).tap();
    await ada.press("Done");

    // The host's menu is still open, and the question comes over it.
    const spare = await device("phone", `t/${code}`);
    await spare.getByText("Are you Bo?").waitFor();
    await shot(spare, "request-offer");
    await spare.press("That's me");
    await spare.getByText("Waiting for Ada to agree").waitFor();
    await ada.getByRole("heading", { name: "Is this Bo?" }).waitFor();
    await shot(ada, "request-host");
    await ada.press("Refuse");
    await spare.getByText("The host said no.").waitFor();
    await spare.press("OK");
    await spare.press("That's me");
    await Promise.all([ada.press("Allow"), spare.getByText("You are playing as Bo.").first().waitFor()]);
    await ada.press("Close");
    await spare.press("Table menu");
    await seatOf(spare, "Bo").getByText("You").waitFor();
    const found = await device("phone", `t/${code}`, { secret: bo.secret });
    await found.press("Take my seat back");
    await ada.getByText("Bo is back.").waitFor();
    await Promise.all([spare.close(), found.close()]);

    await endGame(ada);
    await ada.goto(`${ada.home}profile`);
    await ada.getByRole("link", { name: "Replay" }).waitFor();
    expect(await accessFaults(ada)).toEqual([]);
    await shot(ada, "profile");
    await ada.press("Use this profile on another device");
    const label = await ada.getByRole("img", { name: /^QR code/ }).getAttribute("aria-label");
    const link = label.slice(label.indexOf("adopt#"));

    const [laptop, thief] = await Promise.all([device("laptop", link), device("phone", link)]);
    await laptop.press("Use it here");
    await laptop.getByRole("link", { name: "Replay" }).waitFor();
    await expect.poll(() => laptop.getByLabel("Your name").inputValue()).toBe("Ada");
    await thief.press("Use it here");
    await thief.getByText("That link has been used, or is too old.").waitFor();

    await ada.goto(`${ada.home}t/${code}`);
    await ada.getByRole("button", { name: "Rematch" }).waitFor();
    await laptop.press("Delete my profile");
    await laptop.press("Delete it");
    await laptop.getByRole("heading", { name: "Rumpus" }).waitFor();
    await ada.getByRole("button", { name: "Rematch" }).waitFor({ state: "detached" });
    await ada.reload();
    await ada.getByRole("heading", { name: "Icehouse watching" }).waitFor();
    await ada.goto(`${ada.home}profile`);
    await ada.getByText("Games that you finish will be listed here.").waitFor();
  });
});
