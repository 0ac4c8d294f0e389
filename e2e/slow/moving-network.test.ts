import { expect, test } from "vitest";
import { lacks } from "../../scripts/programs.mjs";
import { openBrowser } from "../support/browser.ts";
import { startServer } from "../support/server.ts";

test.skipIf(lacks("chromium"))("a QR code on the laptop follows the server's address without a reload", async () => {
  const server = await startServer({ args: ["--public-url", "http://first.test:4747"] });
  expect(await (await fetch(`${server.url}address.json`)).json()).toEqual({ url: "http://first.test:4747/" });
  const code = await server.makeTable({ game: "bowling" });
  const { device } = await openBrowser(server);
  const tv = await device("tv", `t/${code}/tv`, { secure: true });
  const showsQr = (url) => tv.getByRole("img", { name: `QR code for ${url}t/${code}` }).waitFor();
  await showsQr("http://first.test:4747/");
  await tv.route("**/address.json", (route) => route.fulfill({ json: { url: "http://second.test:4747/" } }));
  await showsQr("http://second.test:4747/");
});
