import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { lacks } from "../../scripts/programs.mjs";
import { readChapters } from "../../src/games/episode/footage/chapters.ts";
import { rumpus, scratchFolder } from "../support/command.ts";
import { chaptersFile, ffmpeg, makeFilm } from "../support/films.ts";

const SAMPLES = "src/games/episode/samples";
const scan = (...args) => rumpus(["episode", "scan", ...args]);

describe.skipIf(lacks("ffmpeg"))("rumpus episode scan", () => {
  const shots = [
    { seconds: 3 },
    { seconds: 1, black: "silent" },
    { seconds: 2 },
    { seconds: 1, black: "loud" },
    { seconds: 4 },
  ];
  const film = (folder) => makeFilm(join(folder, "a film.mp4"), shots, { fps: 10 });

  test("takes breaks from silent black, chapters or an EDL, and speakers from subtitles", async () => {
    const folder = scratchFolder();
    const { path } = await film(folder);
    expect(scan(path, "--subtitles", `${SAMPLES}/marigold.srt`).stdout).toContain("2 cuts and 1 break");
    expect(JSON.parse(readFileSync(join(folder, "a film.guide.json"), "utf8"))).toMatchObject({
      duration: 11,
      cuts: [4, 7],
      breaks: [{ start: 3, end: 4 }],
      appearances: [
        { name: "Okoro", at: [4] },
        { name: "Juno", at: [7] },
        { name: "Bolt", at: [7] },
      ],
      partial: false,
    });

    const edl = join(folder, "breaks.edl");
    writeFileSync(edl, "#50 #80 3\r\n");
    const piped = rumpus(["episode", "scan", "-", "--edl", edl, "--json"], readFileSync(path));
    expect(piped.json().breaks).toEqual([{ start: 5, end: 8 }]);

    const chapters = [
      [0, 5, "Act 1"],
      [5, 6, "Adverts"],
      [6, 11, "Act 2"],
    ].map(([start, end, title]) => ({ start, end, title }));
    const [mp4, mkv] = ["chaptered.mp4", "chaptered.mkv"].map((name) => join(folder, name));
    const copy = ["-map_chapters", "1", "-an", "-c", "copy"];
    ffmpeg("-i", path, "-i", chaptersFile(folder, chapters), ...copy, mp4, ...copy, mkv);
    for (const chaptered of [mp4, mkv]) {
      expect(await readChapters(new Blob([readFileSync(chaptered)]), 11)).toEqual(chapters);
    }
    expect(scan(mkv, "--json").json().breaks).toEqual([{ start: 5, end: 6 }]);
  });

  test("marks the guide of a silent or cut-off file as partial, and refuses what is not a video", async () => {
    const folder = scratchFolder();
    const { path } = await film(folder);
    const [silent, sound, cutOff, headless] = ["silent.mkv", "sound.m4a", "cut.mkv", "cut.mp4"].map((name) =>
      join(folder, name),
    );
    ffmpeg("-i", path, "-af", "volume=0", "-c:v", "copy", "-c:a", "flac", silent, "-vn", "-c", "copy", sound);
    const firstHalf = (bytes) => bytes.subarray(0, bytes.length / 2);
    writeFileSync(cutOff, firstHalf(readFileSync(silent)));
    writeFileSync(headless, firstHalf(readFileSync(path)));

    expect(scan(silent, "--json").json()).toMatchObject({
      partial: true,
      cuts: [expect.closeTo(4, 0.5), expect.closeTo(7, 0.5)],
      notes: [expect.stringMatching(/no sound/)],
    });
    expect(scan(cutOff).stdout).toMatch(/partial\. The picture stops at 0:0\d of 0:11/);
    for (const [file, cause] of [
      [sound, "this is not a video: it has sound and no picture"],
      [headless, "this is not a video, or it is cut off before its index"],
      [`${SAMPLES}/marigold.srt`, "this is not a video"],
      [join(folder, "missing.mp4"), "there is no such file or folder"],
    ]) {
      expect(scan(file)).toMatchObject({ status: 1, stderr: `rumpus: ${file}: ${cause}\n` });
    }
  });
});

test("rumpus episode speakers lists a cast under its own names", () => {
  const found = rumpus(
    ["episode", "speakers", "-", "--cast", "Okoro,Robot/Bolt", "--json"],
    readFileSync(`${SAMPLES}/marigold.vtt`),
  );
  expect(found.json().speakers.map(({ name, cues }) => [name, cues.length])).toEqual([
    ["Okoro", 2],
    ["Robot", 1],
  ]);
});
