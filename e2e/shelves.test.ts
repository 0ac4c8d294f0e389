import { expect, test } from "vitest";
import { lacks } from "../scripts/programs.mjs";
import { openBrowser, shot } from "./support/browser.ts";
import { fitFaults } from "./support/fit.ts";
import { startServer } from "./support/server.ts";

async function saveRack(page, name, from = /^Comet/) {
  await page.press(from);
  await page.getByLabel("Name").fill(name);
  await page.press("Save rack");
}

test.skipIf(lacks("chromium"))(
  "two devices save to one shelf, through an offline spell, and lose nothing",
  async () => {
    const server = await startServer({ args: ["--limit", "bodyKb=5"] });
    const { device } = await openBrowser(server);
    const phone = await device("phone", "bowling/racks");
    const { secret } = phone;
    const laptop = await device("laptop", "bowling/racks", { secret });
    const stored = async () =>
      (await server.api("profile/shelves/racks", { secret })).body.value.map(({ name }) => name);
    for (const page of [phone, laptop]) await page.getByText("None yet.").waitFor();

    await saveRack(laptop, "Tail");
    await laptop.getByText("Saved “Tail”.").waitFor();

    await phone.context().setOffline(true);
    await saveRack(phone, "Tail", /^Pinwheel/);
    const waiting = phone.getByText("1 change is waiting to be saved.");
    await waiting.waitFor();
    expect(await phone.getByText(/^Saved/).count()).toBe(0);
    await shot(phone, "shelf-waiting-phone");
    expect(await fitFaults(phone)).toEqual([]);

    // The page comes back before the profile does.
    await phone.route("**/api/profile/**", (route) => route.abort());
    await phone.context().setOffline(false);
    await phone.reload();
    await waiting.waitFor();
    expect(await stored()).toEqual(["Tail"]);
    await phone.unrouteAll();
    await phone.evaluate(() => dispatchEvent(new Event("online")));
    await phone.getByRole("button", { name: "Delete Tail 2" }).waitFor();
    expect(await stored()).toEqual(["Tail", "Tail 2"]);

    // The laptop has not seen the phone's rack.
    await laptop.press("Delete Tail");
    await expect.poll(stored).toEqual(["Tail 2"]);
    await laptop.press("Undo");
    await expect.poll(stored).toEqual(["Tail", "Tail 2"]);

    const { body } = await server.api("profile/shelves/racks", { secret });
    const padding = "x".repeat(4900 - JSON.stringify(body.value).length);
    await server.api("profile/shelves/racks", { method: "PUT", secret, body: { value: [...body.value, padding] } });
    await saveRack(phone, "One too many");
    await phone.getByText("“One too many” was not saved. That is over the limit of 5 KB.").waitFor();
    await phone.press("Close");
    await phone.press("Keep editing");
    expect(await phone.getByLabel("Name").inputValue()).toBe("One too many");
  },
);
