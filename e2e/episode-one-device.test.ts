import { expect, test } from "vitest";
import { lacks } from "../scripts/programs.mjs";
import { hold, inspect, playRound, spectator } from "./episode-support.ts";
import { openBrowser, verdict } from "./support/browser.ts";
import { startServer } from "./support/server.ts";

const NAMES = ["Ada", "Bo", "Cy"];

test.skipIf(lacks("chromium"))(
  "three share a phone, with a cast and a trigger of their own, and a team's win goes on the sheet",
  async () => {
    const server = await startServer();
    const { party } = await openBrowser(server);
    const options = { pipsFrom: "both", teams: 2, teamVictory: true };
    const { code, pages } = await party({ game: "episode", options }, 1, { start: false });
    const [phone] = pages;
    const watcher = await spectator(server, code, { secret: phone.secret });
    for (const name of NAMES.slice(1)) await watcher.act({ type: "sit", name });

    await phone.getByText("More options").tap();
    await phone.press("Edit the cast");
    await phone.getByRole("textbox", { name: "Characters" }).fill("Mulder, Fox\n\nScully");
    await phone.press("Use the cast");
    await phone.press("Edit the triggers");
    await phone.press("Another trigger");
    await phone.getByLabel("What happens").last().fill("Drops a torch");
    await phone.press("Use the triggers");
    await phone.getByText("Drops a torch").waitFor();
    await phone.press("Start");
    for (const name of NAMES) {
      await phone.getByRole("heading", { name: `${name}'s ship` }).waitFor();
      await phone.press("Ready to launch");
    }
    await phone.press("The show is on");
    await phone.press(/^Pip for Scully/);
    for (const name of [/^Drops a torch/, /Bo$/]) await phone.press(name);
    await phone.press(/^Pip for Mulder/);
    await watcher.reaches({
      ships: [
        { characters: ["Mulder"], pips: 1 },
        { characters: ["Scully"], pips: 2 },
        { characters: ["Guest star 1"], pips: 0 },
      ],
    });
    await inspect(phone, "one-device");
    // Nobody can scroll to their button while watching a show.
    const hidden = await phone
      .getByRole("region", { name: "The game" })
      .evaluate((game) => game.scrollHeight - game.clientHeight);
    expect(hidden).toBe(0);

    await hold(phone, /^Commercial/, () => watcher.reaches({ round: 1 }));
    await playRound(watcher, [phone, phone, phone], async (_, seat) => {
      await phone.getByText(`${NAMES[seat]}'s turn.`).waitFor();
      const buttons = seat === 1 ? ["Other moves", "Self-destruct", "Blow it up"] : ["Pass"];
      for (const name of buttons) await phone.press(name);
    });
    expect(await verdict(phone)).toBe("Ada and Cy win, as the last team flying");
    await phone.press("Rematch");
    await phone.getByText(/^1 win · 0 losses/).waitFor();
  },
);
