import { describe, expect, test } from "vitest";
import { lacks } from "../../scripts/programs.mjs";
import { button, inspect, playRound, SMALL_TV, spectator, startedTable, tapPips } from "../episode-support.ts";
import { openBrowser, shot, verdict } from "../support/browser.ts";
import { startServer } from "../support/server.ts";
import { doubleTap, hold } from "../support/touch.ts";

const pipsOf = (watcher) => watcher.game().ships.map(({ pips }) => pips);

async function endEpisode(page) {
  for (const name of ["The remote", "The credits are rolling", "End the episode"]) await page.press(name);
}

describe.skipIf(lacks("chromium"))("the Episode Game", () => {
  test("is played by touch beside a TV, through a drop-out, a challenge and a battle, to a winner", async () => {
    const server = await startServer();
    const { party, device } = await openBrowser(server);
    const { code, pages } = await party({ game: "episode" }, 3);
    const [ada, bo, cy] = pages;
    const tv = await device("tv", `t/${code}/tv`, SMALL_TV);
    const watcher = await spectator(server, code);
    expect(await ada.evaluate(() => isSecureContext)).toBe(false);

    await bo.getByLabel("Your character").selectOption({ label: "Data" });
    await bo.getByLabel("Ship", { exact: true }).fill("Teacup");
    await inspect(bo, "set-up");
    await Promise.all(pages.map((page) => page.press("Ready to launch")));
    await cy.press("The show is on");
    await Promise.all([tapPips(ada, 12), tapPips(bo, 11), tapPips(cy, 2)]);
    await expect.poll(() => pipsOf(watcher)).toEqual([12, 11, 2]);
    expect(watcher.game().ships[1]).toMatchObject({ name: "Teacup", characters: ["Data"] });

    // A blind tap on Commercial does nothing, and pips outlast the server's death.
    await ada.getByRole("button", { name: /^Commercial/ }).tap();
    await server.kill();
    await tapPips(cy, 8);
    await cy.getByText("8 kept to send").waitFor();
    await inspect(cy, "watching");
    await server.start();
    await expect.poll(() => pipsOf(watcher)).toEqual([12, 11, 10]);
    expect(watcher.game().phase.kind).toBe("watching");
    await inspect(tv, "tv-watching");

    await ada.press("Rewind");
    await ada.getByLabel("Whose pips").selectOption({ label: "Bo" });
    await inspect(ada, "pips");
    await ada.getByRole("button", { name: "Challenge" }).first().tap();
    await bo.getByRole("heading", { name: "Is Data in the shot?" }).waitFor();
    await inspect(bo, "challenge");
    await Promise.all([ada.press("No, strike it"), bo.press("Yes, it stands"), cy.press("No, strike it")]);
    await tv.getByRole("region", { name: "The last move" }).getByText("Bo's pip is struck, by 2 to 1.").waitFor();
    await bo.getByRole("heading", { name: "Wind forward to where you stopped, and press play" }).waitFor();
    await ada.press("It has ended");
    await ada.press("Cancel");
    await bo.press("The show is back");

    await hold(button(bo, /^Commercial/), () => bo.getByRole("heading", { name: "Round 1" }).waitFor());
    await playRound(watcher, pages, async (page, seat) => {
      const [rival, own] = [
        ["Bo", "Ada"],
        ["Cy", "Bo"],
        ["Ada", "Cy"],
      ][seat];
      const { torpedoes } = watcher.game().ships[seat].skills;
      const { shields } = watcher.game().ships[(seat + 1) % 3].skills;
      const wins = [...Array(36).keys()].filter((n) => ((n % 6) + 1) * torpedoes > (Math.floor(n / 6) + 1) * shields);
      await page.getByRole("button", { name: seat === 2 ? `${own}'s second shield` : `${rival}'s first shield` }).tap();
      if (seat === 0) await inspect(page, "turn");
      await page.press(seat === 2 ? /^Repair/ : `Attack ${Math.round((wins.length / 36) * 100)}% to hit for 1`);
    });
    await expect
      .poll(() => tv.getByRole("region", { name: "The last move" }).innerText())
      .toMatch(/hits|misses|repair/);
    await inspect(tv, "tv-battle");
    await shot(ada, "episode-after-round");

    await ada.press("The show is back");
    await hold(button(ada, /^Pause/), () => watcher.reaches({ round: 2 }));
    expect(pipsOf(watcher)).toEqual([2, 10, 10]);
    await playRound(watcher, pages, async (page, seat) => {
      if (seat === 0) return page.press("Pass");
      for (const name of ["Other moves", "Self-destruct", "Blow it up"]) await page.press(name);
    });
    expect(await verdict(tv)).toMatch(/Ada/);
    expect(await verdict(bo)).toMatch(/Ada/);
    await shot(bo, "episode-result");
  });

  test("keeps the clock beside a stream, with real dice, triggers, cards and a takeover", async () => {
    const server = await startServer();
    const { device } = await openBrowser(server);
    const deck = [
      { name: "Meteor", copies: 2, effects: [{ kind: "energy", whom: "target", areas: ["P", "S2"], change: -1 }] },
    ];
    const options = { adverts: false, dice: "table", pipsFrom: "both", cards: true, takeovers: true, deck };
    const { code, open } = await startedTable(server, { game: "episode", options }, ["Ada", "Bo"]);
    const pages = await open(device);
    const [ada, bo] = pages;
    const watcher = await spectator(server, code);

    const tapIn = async (page, faces) => {
      for (const face of faces) await page.press(face);
    };
    await doubleTap(button(ada, "4"));
    await Promise.all([tapIn(ada, "336666"), tapIn(bo, "2221111")]);
    await Promise.all(pages.map((page) => page.press("Ready to launch")));
    await bo.press("Start the countdown");
    await ada.getByText("Press play", { exact: true }).waitFor();
    await doubleTap(button(ada, "Is thrown across the room +5"));
    await ada.press("Is thrown across the room +5");
    await watcher.reaches({ ships: [{ pips: 10, skills: { torpedoes: 4, shields: 3 } }, {}] });
    await inspect(ada, "triggers");
    await ada.press("The remote");
    await ada.getByLabel("Or type the time").fill("48:10");
    await ada.press("Set the clock");
    await ada.getByText("A round is due at 8:00, so that time starts one.").waitFor();
    await ada.press("Cancel");
    await inspect(ada, "remote");
    await ada.getByLabel("Or type the time").fill("7:59");
    await ada.press("Set the clock");
    await bo.getByText(/Pause now, at 8:00$/).waitFor();

    await playRound(watcher, pages, async (page, seat) => {
      if (seat === 1) {
        await page.press("Draw");
        await page.press("Keep it");
        return;
      }
      await page.getByRole("button", { name: "Bo's first shield" }).tap();
      await page.press(/^Attack/);
      await ada.press("2");
      await inspect(bo, "real-dice");
      await bo.press("3");
    });
    expect(watcher.game()).toMatchObject({ ships: [{}, { energy: { S1: 0 }, cards: 1 }], hands: [null, null] });

    await endEpisode(ada);
    await watcher.reaches({ round: 2 });
    await playRound(watcher, pages, async (page, seat) => {
      if (seat === 1) return page.press("Pass");
      await page.press("Draw");
      await page.press("Play on Bo");
    });
    await ada.press("Another episode");
    await bo.getByRole("heading", { name: /^Episode 2 is next/ }).waitFor();
    await endEpisode(ada);
    await watcher.reaches({ episode: 2, round: 3 });
    await playRound(watcher, pages, async (page, seat) => {
      if (seat === 1) {
        await page.press("Cards and more");
        await inspect(page, "other-moves");
        await page.press("Surrender to Ada");
        await ada.press("Accept");
        return ada.press("Hand over 1");
      }
      await page.getByRole("button", { name: "Ada's torpedo bays" }).tap();
      await page.press("Divert here");
      await page.press("All that fits");
      await inspect(page, "divert");
      // A die says who starts with the remote, so Ada may already have handed over half a unit from her 6.
      await page.press(watcher.game().ships[1].captivity ? "Divert 4½" : "Divert 4");
    });
    expect(await verdict(bo)).toMatch(/Ada/);
    expect(watcher.game().phase.ending).toBe("captor");
  });
});
