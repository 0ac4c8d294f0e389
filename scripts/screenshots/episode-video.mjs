// A paired TV that has scanned a video file. The film is made of ffmpeg's test patterns.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findProgram } from "../programs.mjs";

const SHOTS = ["mandelbrot", "testsrc2", "smptebars", "rgbtestsrc", "testsrc", "yuvtestsrc"];

function makeFilm(path) {
  const inputs = SHOTS.flatMap((pattern) => ["-f", "lavfi", "-t", "10", "-i", `${pattern}=size=320x180:rate=5`]);
  const sound = ["-f", "lavfi", "-t", "60", "-i", "sine"];
  const joined = ["-filter_complex", `concat=${SHOTS.length},format=yuv420p`];
  execFileSync(findProgram("ffmpeg"), ["-v", "error", ...inputs, ...sound, ...joined, path]);
}

export default async function episodeVideo(studio) {
  const folder = mkdtempSync(join(tmpdir(), "rumpus-film-"));
  process.once("exit", () => rmSync(folder, { recursive: true }));
  const film = join(folder, "pilot.mp4");
  makeFilm(film);

  const bots = ["regular", "regular", "novice"];
  const { code, open } = await studio.seatAda({ game: "episode", options: { source: "file" }, bots });
  const [phone, tv] = [await open("phone"), await studio.open("laptop", `t/${code}/tv`)];
  await tv.getByRole("button", { name: "Pair TV" }).click();
  for (const name of ["Allow", "Ready to launch"]) await phone.getByRole("button", { name }).tap();
  const chooser = tv.waitForEvent("filechooser");
  await tv.getByRole("button", { name: "Pick the video file" }).click();
  await (await chooser).setFiles(film);
  await tv.getByText(`${SHOTS.length - 1} cuts`).waitFor();
  await tv.waitForTimeout(4000);
  return tv;
}
