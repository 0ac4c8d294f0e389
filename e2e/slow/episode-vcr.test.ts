import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { lacks } from "../../scripts/programs.mjs";
import { button, inspect, pairedTv, pick, playRound, startedTable } from "../episode-support.ts";
import { openBrowser, verdict } from "../support/browser.ts";
import { rumpus, scratchFolder } from "../support/command.ts";
import { chaptersFile, compareCuts, ffmpeg, makeFilm } from "../support/films.ts";
import { startServer } from "../support/server.ts";
import { hold } from "../support/touch.ts";

const SHOTS = [
  { seconds: 40, look: "still" },
  { seconds: 2, look: "pan" },
  { seconds: 2, black: "silent" },
  { seconds: 3, look: "flashes" },
  { seconds: 40, look: "still" },
];
const picture = (tv) => tv.locator("video").evaluate(({ currentTime, paused }) => ({ currentTime, paused }));
const stoppedAt = (seconds) => ({ paused: true, currentTime: expect.closeTo(seconds, 0.8) });

describe.skipIf(lacks("chromium", "ffmpeg"))("the screen as the VCR", () => {
  test("plays a film through a challenge, a break, Time's Arrow, a reload and a Pause, to a winner", async () => {
    const folder = scratchFolder();
    const film = await makeFilm(join(folder, "pilot.mp4"), SHOTS, { fps: 8 });
    const server = await startServer();
    const { device } = await openBrowser(server);
    const deck = [{ name: "Time's Arrow", effects: [{ kind: "rewind", seconds: 5 }] }];
    const triggers = [1, 2].map((count) => ({ name: `Tea ${count}`, worth: 5 }));
    const options = { source: "file", cards: true, deck, pipsFrom: "both", triggers };
    const { code, players, open } = await startedTable(server, { game: "episode", options }, ["Ada", "Bo"]);
    const pages = await open(device);
    const [ada, bo] = pages;
    const tv = await pairedTv(device, code, ada, { secure: true });
    const [host] = players;
    const windTo = (seconds) => host.play({ type: "setClock", film: seconds * 1000 }, "host");
    await Promise.all(pages.map((page) => page.press("Ready to launch")));

    await pick(tv, "Pick the video file", film.path);
    await host.reaches({ knownUntil: 87_000 });
    const [saved] = await Promise.all([tv.waitForEvent("download"), tv.press("Save the guide")]);
    const guide = JSON.parse(readFileSync(await saved.path(), "utf8"));
    expect(compareCuts(film.cuts, guide.cuts)).toEqual({ hits: 3, missed: [], extra: [] });
    expect(guide).toMatchObject({ breaks: [{ start: 42, end: 44 }], partial: false });
    await inspect(tv, "vcr-cued");

    // As Safari does, this video refuses to play until it is asked to within a click.
    await tv.locator("video").evaluate((video) => {
      video.play = () => {
        if (window.event?.type !== "click") return Promise.reject(new DOMException("", "NotAllowedError"));
        delete video.play;
        return video.play();
      };
    });
    await bo.press("Play");
    await host.reaches({ phase: { kind: "cued", why: "hold" } });
    await inspect(tv, "vcr-refused");
    await tv.press("Let it play");
    await host.reaches({ phase: { kind: "watching" } });
    await button(tv, "Let it play").waitFor({ state: "detached" });
    await expect.poll(async () => (await picture(tv)).currentTime).toBeGreaterThan(0.5);
    await expect.poll(() => picture(tv)).toMatchObject({ paused: false });
    await windTo(8);
    for (const name of [/^Pip for/, /^Pip for/]) await bo.press(name);
    await bo.getByText("That shot is counted already.").waitFor();
    for (const name of ["Tea 1 +5", "Tea 2 +5"]) await ada.press(name);
    await inspect(tv, "vcr-watching");

    await windTo(25);
    await ada.press("Rewind");
    await ada.press("Challenge");
    const { challenge, clock } = await host.reaches({ challenge: { by: 0 } });
    const isInFootage = ({ currentTime }) => Math.abs(currentTime * 1000 - challenge.mark.film) <= 6000;
    await expect.poll(async () => isInFootage(await picture(tv))).toBe(true);
    await Promise.all(pages.map((page) => page.press("No, strike it")));
    await expect.poll(() => picture(tv)).toEqual(stoppedAt(clock.film / 1000));

    await windTo(41.5);
    await host.reaches({ phase: { cause: "break" }, ships: [{ pips: 10 }, { pips: 0 }] });
    await expect.poll(() => picture(tv)).toEqual(stoppedAt(42));
    await inspect(tv, "vcr-battle");
    await playRound(host, pages, async (page, seat) => {
      for (const name of seat === 0 ? ["Pass"] : ["Draw", "Play Time's Arrow"]) await page.press(name);
    });
    await expect.poll(() => picture(tv)).toEqual(stoppedAt(37));
    await windTo(41.5);
    await expect.poll(async () => (await picture(tv)).currentTime).toBeGreaterThan(44);
    expect(host.game().round).toBe(1);

    await tv.reload();
    const { clock: waiting } = await host.reaches({ projector: null, phase: { kind: "cued" } });
    expect(waiting.film).toBeGreaterThan(44_000);
    await pick(tv, "Pick the video file again", film.path);
    await expect.poll(() => picture(tv)).toEqual(stoppedAt(waiting.film / 1000));
    await tv.press("Full screen");
    await tv.getByRole("button", { name: "Leave full screen" }).waitFor();
    await tv.press("Play");
    await expect.poll(() => picture(tv)).toMatchObject({ paused: false });

    await hold(button(ada, /^Pause/), () => host.reaches({ phase: { cause: "pause" } }));
    await expect.poll(() => picture(tv)).toEqual(stoppedAt(host.game().clock.film / 1000));
    for (const name of ["Other moves", "Self-destruct", "Blow it up"]) await ada.press(name);
    expect(await verdict(tv)).toMatch(/Bo/);
    // The result is drawn outside the game's screen.
    await expect.poll(() => tv.evaluate(() => document.fullscreenElement === null)).toBe(true);
  });

  test("on plain http, explains what it cannot do, and takes chapters, an EDL, a guide and subtitles", async () => {
    const folder = scratchFolder();
    const film = await makeFilm(join(folder, "pilot.mp4"), [{ seconds: 1 }, { seconds: 40 }], { fps: 5 });
    const avi = await makeFilm(join(folder, "old tape.avi"), [{ seconds: 1 }], { hasSound: false });
    const [mute, dubbed] = ["mute.mkv", "dubbed.mkv"].map((name) => join(folder, name));
    const chapters = chaptersFile(folder, [{ start: 10, end: 20, title: "Adverts" }]);
    const tracks = (...codecs) => codecs.flatMap((codec, track) => ["-map", "0:a", `-c:a:${track}`, codec]);
    const copy = ["-map_chapters", "1", "-map", "0:v", "-c:v", "copy"];
    ffmpeg("-i", film.path, "-i", chapters, ...copy, ...tracks("mp2"), mute, ...copy, ...tracks("mp2", "copy"), dubbed);
    const edl = join(folder, "pilot.edl");
    writeFileSync(edl, "30 35 3\n");
    const subtitles = join(folder, "pilot.srt");
    writeFileSync(subtitles, "1\n00:00:01,200 --> 00:00:40,000\nPICARD: Make it so, <i>caf\xe9</i>.\n", "latin1");
    const guide = join(folder, "guide.json");
    const scanned = rumpus(["episode", "scan", film.path, "--json"]).json();
    writeFileSync(guide, JSON.stringify({ ...scanned, appearances: [{ name: "RIKER", at: [0, 1] }] }));

    const server = await startServer();
    const { device } = await openBrowser(server);
    const triggers = [{ name: "Make it so", worth: 3, phrase: "make it so" }];
    const options = { source: "file", autoPips: true, pipsFrom: "both", triggers };
    const { players, open } = await startedTable(server, { game: "episode", options, bots: ["novice"] }, ["Ada"]);
    const [ada] = await open(device, "laptop");
    const [watcher] = players;
    const pipsOf = (name) => watcher.game().ships.find(({ characters }) => characters[0] === name).pips;
    await ada.press("Ready to launch");

    await pick(ada, "Play the video on this device", avi.path);
    await ada.getByText('ffmpeg -i "old tape.avi" -c:v libx264').waitFor();
    const soundWarning = ada.getByText(/cannot play the file's sound.*ffmpeg -i "\w+\.mkv" -c:v copy/);
    await pick(ada, "Play the video on this device", mute);
    await soundWarning.waitFor();
    await pick(ada, "Another video file", dubbed);
    await ada.getByText(/dubbed\.mkv · .* · 1 break/).waitFor();
    expect(await soundWarning.count()).toBe(0);

    await pick(ada, "Another video file", film.path);
    await ada.getByText(/no WebCodecs.*rumpus episode scan "pilot.mp4"/).waitFor();
    await inspect(ada, "vcr-no-codecs");
    await pick(ada, /^Add subtitles/, guide);
    await watcher.reaches({ knownUntil: 41_000, spotted: ["Riker"] });
    await pick(ada, /^Add subtitles/, subtitles);
    await pick(ada, /^Add subtitles/, edl);
    await ada.press("Play");
    await ada.getByText("PICARD: Make it so, café.").waitFor();
    await expect.poll(() => ["Picard", "Riker"].map(pipsOf)).toEqual([4, 2]);
    await inspect(ada, "vcr-host");

    await ada.press("Rewind");
    await ada.press("Strike", ada.getByRole("listitem").filter({ hasText: "Make it so" }));
    await expect.poll(() => pipsOf("Picard")).toBe(1);

    await watcher.play({ type: "setClock", film: 30_000 }, "host");
    const { clock } = await watcher.reaches({ phase: { cause: "break" } });
    await expect.poll(() => picture(ada)).toEqual(stoppedAt(clock.film / 1000));
  });
});
