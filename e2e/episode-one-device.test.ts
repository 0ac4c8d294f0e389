import { expect, test } from "vitest";
import { lacks } from "../scripts/programs.mjs";
import { button, inspect, playRound, spectator } from "./episode-support.ts";
import { openBrowser, verdict } from "./support/browser.ts";
import { startServer } from "./support/server.ts";
import { doubleTap, hold } from "./support/touch.ts";

const NAMES = ["Ada", "Bo", "Cy"];

test.skipIf(lacks("chromium"))(
  "three share a phone, with a cast and a trigger of their own, and a team's win goes on the sheet",
  async () => {
    const server = await startServer();
    const { party } = await openBrowser(server);
    const options = { pipsFrom: "both", teams: 2, teamVictory: true, dice: "table" };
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
    await phone.getByLabel("Whose it is").first().fill("Skully");
    await phone.getByText(/^Nobody in the cast is called Skully/).waitFor();
    await inspect(phone, "trigger-editor");
    await phone.press("Use the triggers");
    await phone.getByText("Drops a torch").waitFor();
    await phone.press("Start");
    for (const name of NAMES) {
      await phone.getByRole("heading", { name: `${name}, roll die 1` }).waitFor();
      await phone.press("Roll them for me");
      await phone.getByRole("heading", { name: `${name}'s ship` }).waitFor();
      await phone.press("Ready to launch");
    }
    await phone.getByText("Nobody plays Skully, so “Gives an order” has no button.").waitFor();
    await phone.press("The show is on");
    await phone.press(/^Pip for Scully/);
    for (const name of [/^Drops a torch/, /Bo$/]) await phone.press(name);
    for (const name of [/^Is thrown/, /Ada$/, /^Pip for Mulder/]) await phone.press(name);
    await watcher.reaches({
      ships: [
        { characters: ["Mulder"], pips: 6 },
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

    await hold(button(phone, /^Commercial/), () => watcher.reaches({ round: 1 }));
    const shown = (words) => () => phone.getByText(words).first().waitFor();

    // A second tap is never the next player's vote, die or pass, and does not start the show again.
    await phone.press("Rewind");
    await button(phone, "Bo challenges").first().tap();
    await doubleTap(button(phone, "Yes, it stands"), { between: shown("Bo votes") });
    await inspect(phone, "one-device-vote");
    expect(watcher.game().challenge.votes).toHaveLength(1);
    for (const name of ["No, strike it", "Yes, it stands"]) await phone.press(name);
    await playRound(watcher, [phone, phone, phone], async (_, seat) => {
      const { turn } = watcher.game();
      const isLast = watcher.game().phase.waiting.length === 0;
      const next = isLast ? shown("The show is back") : () => watcher.reaches({ turn: turn + 1 });
      if (seat === 0) {
        for (const name of [/^Bo's first shield/, /^Attack/]) await phone.press(name);
        await doubleTap(button(phone, /^1$/), { between: shown("Bo, roll a die") });
        expect(watcher.game().phase.stage.dice).toMatchObject([{ face: 1 }, { face: null }]);
      }
      await doubleTap(button(phone, seat === 0 ? /^6$/ : "Pass"), { between: next });
      expect(watcher.game()).toMatchObject(isLast ? { phase: { kind: "cued" } } : { turn: turn + 1 });
    });
    await phone.press("The show is back");

    await hold(button(phone, /^Commercial/), () => watcher.reaches({ round: 2 }));
    await playRound(watcher, [phone, phone, phone], async (_, seat) => {
      await phone.getByText(`${NAMES[seat]}'s turn.`).waitFor();
      const buttons = seat === 1 ? ["Other moves", "Self-destruct", "Blow it up"] : ["Pass"];
      for (const name of buttons) await phone.press(name);
      for (const defender of seat === 1 ? ["Ada", "Cy"] : []) {
        await phone.press("6", phone.getByRole("group", { name: `${defender}, roll a die to defend` }));
      }
    });
    expect(await verdict(phone)).toBe("Ada and Cy win, as the last team flying");
    for (const name of ["Rematch", "Roll them for me"]) await phone.press(name);
    await phone.getByText(/^1 win · 0 losses/).waitFor();
  },
);
