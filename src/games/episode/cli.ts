import type { Command } from "commander";

const CAST =
  "a built-in cast (tos, tng, ds9, voyager, enterprise, discovery, snw), names as in Picard,Data/Lore, or a file with a character to a line";

const TRACK = "which subtitle track of a video, from 1 (default: the one that names speakers most often)";

export default function declare(program: Command): void {
  const episode = program.command("episode").description("tools for the Episode Game");

  episode
    .command("scan")
    .description("write an episode guide of a video's cuts and breaks, using ffmpeg")
    .argument("<video>", "a video file, or - for standard input")
    .option("--out <file>", "where to write the guide (default: beside the video, unless --json prints it)")
    .option("--edl <file>", "take the breaks from an edit decision list")
    .option("--subtitles <file>", "add who speaks in which shot (default: from the video's own subtitles)")
    .option("--track <number>", TRACK)
    .option("--cast <cast>", `the speakers to add: ${CAST}`)
    .option("--json", "print the guide as one JSON document")
    .addHelpText("after", "\nExample:\n  rumpus episode scan pilot.mkv --subtitles pilot.srt --cast tng")
    .action(async (video, flags) => (await import("./commands/scan.ts")).scan(video, flags));

  episode
    .command("speakers")
    .description("read who speaks when from subtitles")
    .argument("<file>", "SRT, WebVTT, ASS or a video with subtitles inside, or - for standard input")
    .option("--track <number>", TRACK)
    .option("--cast <cast>", `list only these: ${CAST}`)
    .option("--json", "print one JSON document")
    .addHelpText("after", "\nExample:\n  rumpus episode speakers pilot.srt --cast Picard,Data/Lore")
    .action(async (file, flags) => (await import("./commands/speakers.ts")).speakers(file, flags));
}
