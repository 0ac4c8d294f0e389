// `npm run screenshots -- NAME...` retakes docs/pictures/NAME.jpg from the scene in scripts/screenshots/NAME.mjs.
// With no name it retakes them all. A scene's default export is given a studio, and returns the page to shoot.
import { mkdirSync, readdirSync } from "node:fs";
import { setUp } from "./set-up.mjs";

const scenes = readdirSync(new URL("screenshots", import.meta.url)).map((file) => file.replace(/\.mjs$/, ""));
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !scenes.includes(name));
if (unknown !== undefined) {
  console.error(`There is no scene called ${unknown}. The scenes are: ${scenes.join(", ")}.`);
  process.exit(2);
}

setUp();
const { withStudio } = await import("./studio.mjs");
mkdirSync("docs/pictures", { recursive: true });
for (const name of asked.length > 0 ? asked : scenes) {
  const { default: scene, fullPage = false } = await import(`./screenshots/${name}.mjs`);
  const path = `docs/pictures/${name}.jpg`;
  await withStudio(async (studio) => {
    const page = await scene(studio);
    await page.waitForLoadState("networkidle");
    await page.screenshot({ path, quality: 88, fullPage });
  });
  console.log(path);
}
