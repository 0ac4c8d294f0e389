import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { findProgram, lacks } from "../../scripts/programs.mjs";
import { rumpus, scratchFolder } from "../support/command.ts";

const sample = (format) => `src/games/episode/samples/marigold.${format}`;
const speakers = (...args) => rumpus(["episode", "speakers", ...args, "--json"]);

/** A grey film with these subtitle files inside it. */
function filmWith(name, codec, ...files) {
  const path = join(scratchFolder(), name);
  const inputs = ["-f", "lavfi", "-i", "color=c=gray:s=64x36:r=2:d=22", ...files.flatMap((file) => ["-i", file])];
  const maps = [0, ...files].flatMap((_, at) => ["-map", String(at)]);
  execFileSync(findProgram("ffmpeg"), ["-v", "error", ...inputs, ...maps, "-c:v", "mpeg4", "-c:s", codec, path]);
  return path;
}

describe.skipIf(lacks("ffmpeg"))("subtitles inside a video", () => {
  test.each([
    ["srt", "film.mkv", "copy"],
    ["ass", "film.mkv", "copy"],
    ["vtt", "film.mkv", "copy"],
    ["srt", "film.mp4", "mov_text"],
  ])("from %s, in %s, read as the file does", (format, name, codec) => {
    expect(speakers(filmWith(name, codec, sample(format))).json()).toEqual({
      speakers: speakers(sample(format)).json().speakers,
      notes: ["The speakers are from subtitle track 1 of 1."],
    });
  });

  test("come from the track that names speakers, unless --track says which", () => {
    const nameless = join(scratchFolder(), "forced.srt");
    writeFileSync(nameless, "1\n00:00:01,000 --> 00:00:02,000\nTwo days later\n");
    const film = filmWith("film.mkv", "copy", nameless, sample("srt"));
    expect(rumpus(["episode", "speakers", "-"], readFileSync(film)).stdout).toMatch(/Okoro.*track 2 of 2/s);
    expect(speakers(film, "--track", "1").json().speakers).toEqual([]);
    expect(speakers(film, "--track", "3")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("has 2 subtitle"),
    });
    expect(rumpus(["episode", "scan", film, "--cast", "Juno", "--json"]).json()).toMatchObject({
      appearances: [{ name: "Juno", at: [0] }],
      heardOnly: true,
    });
  });

  test("are refused where there are none", () => {
    expect(speakers(filmWith("film.mkv", "copy")).stderr).toContain("film.mkv: this video has no subtitle track");
  });
});
