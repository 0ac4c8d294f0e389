import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { lacks } from "../../scripts/programs.mjs";
import { scanVideo } from "../../src/games/episode/footage/ffmpeg.ts";
import { probe } from "../../src/games/episode/footage/probe.ts";
import { scratchFolder } from "../support/command.ts";
import { compareCuts, FORMATS, f1, makeFilm, variedShots } from "../support/films.ts";

describe.skipIf(lacks("ffmpeg"))("the detector", () => {
  test("reaches F1 0.95 through pans, flashes, fades, dissolves, darkness, bars and any frame rate", async () => {
    const folder = scratchFolder();
    const comparisons = [];
    for (const [number, format] of FORMATS.slice(0, 4).entries()) {
      const seed = `test ${number}`;
      const film = await makeFilm(join(folder, `${number}.mkv`), variedShots(seed, 18), {
        ...format,
        seed,
        hasSound: false,
      });
      comparisons.push(compareCuts(film.cuts, (await scanVideo(await probe(film.path))).cuts));
    }
    expect(f1(comparisons)).toBeGreaterThanOrEqual(0.95);
  });
});
