import { describe, expect, it } from "vitest";
import { lacks } from "../../scripts/programs.mjs";
import {
  board,
  fitFaultsAround,
  icehouseParty,
  icehouseServer,
  lying,
  pieceOn,
  playAll,
  playByTouch,
  says,
  seatAll,
  standing,
  tapTable,
  touch,
} from "../icehouse-support.ts";
import { accessFaults, shot, verdict } from "../support/browser.ts";
import { fitFaults } from "../support/fit.ts";
import { doubleTap, hold } from "../support/touch.ts";

describe.skipIf(lacks("chromium"))("Icehouse's variants in a browser", () => {
  it("plays Haunted, Kidnapper and Nuclear together on a tray, under a hidden timer", async () => {
    const variants = { haunted: true, kidnapper: true, nuclear: true, bombSeconds: 5, surface: "tray" };
    const options = { ...variants, timer: "set", timerMinutes: 37, timerHidden: true, conduct: "strict" };
    const { pages, clients, colours, view, played } = await icehouseParty(options, 2, {
      reducedMotion: "no-preference",
    });
    const [ada, bo] = pages;
    const [red, other, ghost] = colours;
    await shot(bo, "icehouse-tray");
    await says(bo, "Hidden timer");
    expect(clients[1].state.view.options.timerMinutes).toBeNull();
    expect(view().deadline).toBeNull();

    await says(ada, "First stand one of the ghost's pieces");
    await playByTouch(ada, `${ghost} large, ghost`, { x: 0, y: 0 });
    await played(1);
    await ada.press(new RegExp(`^${red} small`));
    await ada.press("Lay");
    await ada.press("Drop");
    await says(ada, "You attacked too early");
    await says(bo, "Call Meltdown!");
    await bo.press("Meltdown");
    await played(1);

    // With the ghost's pieces the stash overflows, and a finger scrolls it.
    const stash = ada.getByRole("group", { name: "Pieces to play" });
    const y = (await stash.boundingBox()).y + 25;
    await touch(
      ada,
      [200, 150, 100].map((x) => ({ x, y })),
    );
    await expect.poll(() => stash.evaluate(({ scrollLeft }) => scrollLeft)).toBeGreaterThan(0);

    const ten = view().pads[0].pieces.slice(0, 10);
    await playAll(
      clients[0],
      ten.map(({ id }, index) => standing(id, 30 * index - 135, 120)),
    );
    await says(ada, "You may kidnap");
    await shot(ada, "icehouse-haunted");
    expect(await fitFaultsAround(ada)).toEqual([]);
    await ada.press("Kidnap");
    await shot(ada, "icehouse-kidnap");
    await ada.press(`${other} large`, ada.getByRole("dialog"));
    await says(bo, `Kidnapping! Ada seizes`);
    await ada.getByRole("button", { name: `${other} large, prisoner, 1 left` }).waitFor();

    await bo.press("Bomb");
    expect(await accessFaults(bo)).toEqual([]);
    await bo.press("Press it");
    await ada.getByRole("timer").filter({ hasText: "Bomb" }).waitFor();
    expect(await verdict(bo)).toBe("Ada wins. The bomb went off.");
  });

  it("coaches: the stash limit, a Cheeseball's fortress, and the call", async () => {
    const { pages, clients, colours } = await icehouseParty({ surface: "tray", conduct: "strict" }, 2);
    const [ada, bo] = pages;
    const [red, other] = colours;
    const [x, y] = [228.5 - 7.145, 178 - 7.145];
    const corner = [
      ["1a", x, y],
      ["3a", x - 19.845, y - 5.555],
      ["1b", x, y - 14.29],
      ["3b", x - 5.555, y - 34.2],
    ];
    const laid = [..."abcde"].flatMap((letter) => [`${other}-1${letter}`, `${other}-2${letter}`]);
    const wasted = laid.slice(0, 8).map((id, index) => lying(id, 30 * index - 120, -60, 90));
    await Promise.all([
      playAll(
        clients[0],
        corner.map(([kind, ...place]) => standing(`${red}-${kind}`, ...place)),
      ),
      playAll(clients[1], wasted.slice(0, 7)),
    ]);
    await board(ada).locator(`[data-fortress="${red}-1a"]`).waitFor();
    await says(ada, "A Cheeseball!");
    await says(bo, "Mind the stash limit");
    await tapTable(ada, { x, y });
    await says(ada, "It is a fortress");
    await shot(ada, "icehouse-fortress");

    await playAll(clients[1], wasted.slice(7));
    await says(bo, "You are exposed");
    await says(ada, "Call Icehouse!");
    await ada.press("Icehouse!");
    await says(bo, "Bo is in the icehouse");
    await ada.getByRole("button", { name: `${other} large, prisoner, 5 left` }).waitFor();

    await ada.press("End");
    await ada.press("Offer to end it");
    await bo.press("Agree");
    await says(bo, "Everyone agreed to stop. Bo ended in the icehouse.");
    await bo.getByRole("link", { name: "Open on the analysis board" }).tap();
    await pieceOn(bo, `${red}-3b`).waitFor();
  });

  it("fits six long names, two clocks and an offer to end on a phone", async () => {
    const { server, device } = await icehouseServer();
    const code = await server.makeTable({ game: "icehouse", options: { nuclear: true, timer: "set" } });
    const page = await device("phone", `t/${code}`);
    const names = ["Constantine", "Bartholomew Jones", "Maximiliana", "Di", "Wolfgang Amadeus", "Christopher"];
    const [host, guest] = await seatAll(server, code, names, page.secret);
    await host.act({ type: "start" });
    // A move names the match that its sender has seen.
    await guest.until(({ phase }) => phase === "playing");
    expect(await guest.play({ type: "press" })).toBeUndefined();
    await guest.play({ type: "agree", agreed: true });
    const offer = await page.getByRole("region", { name: "An offer to end the game" }).boundingBox();
    const bomb = await page.getByRole("timer").filter({ hasText: "Bomb" }).boundingBox();
    expect(offer.y).toBeGreaterThanOrEqual(bomb.y + bomb.height);
    await shot(page, "icehouse-six");
    expect(await fitFaults(page, { except: "header" })).toEqual([]);
    await guest.play({ type: "agree", agreed: false });
    await says(page, "Not everyone agreed to stop");
  });

  it("is a referee's kit for real pyramids, on one phone", async () => {
    const { pages } = await icehouseParty({ pyramids: "real", timer: "rolled", nuclear: true }, 2);
    const [ada, bo] = pages;
    // Ada's finger is still on her buzzer when Bo's stops the clock, and comes up on the list of players.
    await hold(ada.getByRole("button", { name: "Icehouse!", disabled: false }), async () => {
      await bo.press("Icehouse!");
      await says(ada, "Who is caught?");
    });
    await says(bo, "Who is caught?");
    expect(await ada.getByRole("button", { pressed: true }).count()).toBe(0);
    await bo.close();
    expect(await ada.evaluate(() => document.activeElement.ariaLabel)).toBe("Who is caught?");
    await doubleTap(ada.getByRole("button", { name: /Bo$/ }));
    await shot(ada, "icehouse-ruling");
    await ada.press("Caught. Play on");
    await expect.poll(() => ada.getByRole("button", { name: "Icehouse!" }).isEnabled()).toBe(true);
    await shot(ada, "icehouse-referee");
    expect(await accessFaults(ada)).toEqual([]);
    const card = ada.getByRole("region", { name: "Ada" });
    await doubleTap(ada.getByRole("button", { name: "Finish and score" }), { between: () => card.waitFor() });
    // The host's End game leads to the same card.
    for (const name of ["Back to the game", "Table menu", "End game", "End it"]) await ada.press(name);
    await ada.press("These are the scores");
    await says(ada, "The score card is empty");
    await ada.press("Cancel");
    await doubleTap(card.getByRole("button", { name: "4 large" }), { between: () => says(ada, "4 × 3") });
    await ada.press("2 small", card);
    await expect.poll(() => card.getByLabel("Score").innerText()).toBe("14");
    await shot(ada, "icehouse-score-card");
    expect(await fitFaults(ada)).toEqual([]);
    expect(await accessFaults(ada)).toEqual([]);
    await ada.press("These are the scores");
    expect(await verdict(ada)).toBe("Ada wins. Bo ended in the icehouse.");
  });
});
