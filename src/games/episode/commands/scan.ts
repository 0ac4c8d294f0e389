import { createWriteStream, existsSync } from "node:fs";
import { join, parse } from "node:path";
import { pipeline } from "node:stream/promises";
import { aboutFile, readTextFile, writeTextFile } from "../../../text/files.ts";
import { columns, plain, print, printJson, progressBar } from "../../../text/terminal.ts";
import { clockTime, counted } from "../../../ui/words.ts";
import { readEdl } from "../footage/edl.ts";
import { scanVideo } from "../footage/ffmpeg.ts";
import { appearancesFrom, type Guide, guideFrom, writeGuide } from "../footage/guide.ts";
import { probe } from "../footage/probe.ts";
import { momentOf } from "../footage/speakers.ts";
import { speakersFor } from "./speakers.ts";
import { inTemporaryFolder } from "./temporary.ts";

interface Flags {
  readonly out?: string;
  readonly edl?: string;
  readonly subtitles?: string;
  readonly cast?: string;
  readonly track?: string;
  readonly json?: boolean;
}

/** ffmpeg must be able to seek, so standard input goes through a file. */
async function withFile<Value>(name: string, work: (path: string) => Promise<Value>): Promise<Value> {
  if (name !== "-") return work(name);
  return inTemporaryFolder(async (folder) => {
    await aboutFile(name, () => pipeline(process.stdin, createWriteStream(join(folder, "video"))));
    return work(join(folder, "video"));
  });
}

async function guideOf(name: string, path: string, flags: Flags): Promise<Guide> {
  // The small files are read first, so that a mistake in one does not cost a scan.
  const video = await aboutFile(name, () => probe(path));
  const edl =
    flags.edl === undefined ? undefined : await readTextFile(flags.edl, (text) => readEdl(text, video.frameRate));
  const { speakers = [], notes = [] } = (await speakersFor(name, path, flags)) ?? {};

  const progress = progressBar("Scanning");
  const scanning = aboutFile(name, () =>
    scanVideo(video, (time) => progress.show(Math.max(0, time) / (video.duration || Infinity))),
  );
  const guide = guideFrom(await scanning.finally(progress.end), edl);
  const heard = speakers.flatMap((speaker) => speaker.cues.map((cue) => ({ name: speaker.name, time: momentOf(cue) })));
  return {
    ...guide,
    notes: [...guide.notes, ...notes],
    ...(heard.length > 0 && { heardOnly: true }),
    appearances: appearancesFrom(
      guide.cuts,
      heard.filter(({ time }) => time < (guide.scanned ?? 0)),
    ),
  };
}

/** An earlier guide may have been edited, so it is never written over. */
function besideVideo(name: string): string {
  const { dir, name: stem } = parse(name === "-" ? "episode" : name);
  for (let number = 1; ; number++) {
    const path = join(dir, `${stem}.guide${number === 1 ? "" : `-${number}`}.json`);
    if (!existsSync(path)) return path;
  }
}

function printSummary({ duration, cuts, breaks, appearances, partial, notes }: Guide): void {
  const time = (seconds: number): string => clockTime(seconds * 1000);
  print(`${time(duration)} long, with ${counted(cuts.length, "cut")} and ${counted(breaks.length, "break")}.`);
  const breakRows = breaks.map(({ start, end }, number) => [number + 1, time(start), time(end)]);
  if (breaks.length > 0) print(`\n${columns(["break", "from", "to"], breakRows)}`);
  const shotRows = appearances.map(({ name, at }) => [name, at.length]);
  if (appearances.length > 0) print(`\n${columns(["character", "shots"], shotRows)}`);
  if (notes.length > 0) print(`\n${partial ? "This guide is partial. " : ""}${notes.join(" ")}`);
}

export async function scan(name: string, flags: Flags): Promise<void> {
  const guide = await withFile(name, (path) => guideOf(name, path, flags));
  if (flags.json || flags.out === "-") printJson(guide);
  else printSummary(guide);
  const out = flags.out ?? (flags.json ? "-" : besideVideo(name));
  if (out === "-") return;
  await writeTextFile(out, writeGuide(guide));
  if (!flags.json) print(`\nThe guide is in ${plain(out)}.`);
}
