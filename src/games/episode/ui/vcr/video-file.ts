import { InputError } from "../../../../text/input-error.ts";
import { readLocal, writeLocal } from "../../../../ui/local.ts";
import { Signal } from "../../../../ui/signal.ts";
import type { Subtitle } from "../../footage/cue-text.ts";
import { readEdl } from "../../footage/edl.ts";
import { decodeSubtitles } from "../../footage/encoding.ts";
import { type Findings, type Guide, guideFrom, readGuide } from "../../footage/guide.ts";
import type { Stretch } from "../../footage/stretch.ts";
import { readSubtitles } from "../../footage/subtitles.ts";
import { type BreakEdits, edited } from "./break-edits.ts";
import type { ScanNews, ScanOrder } from "./scan.worker.ts";
import { canSound, conversionLine, forShell, openVideo } from "./video.ts";

/** All that is known of the film. The device keeps it for its last film, so that a reload loses nothing. */
export interface Knowledge {
  readonly film: string;
  readonly findings: Findings;
  /** A guide from a file, which takes the scan's place. */
  readonly given?: Guide;
  readonly edl?: readonly Stretch[];
  readonly edits?: BreakEdits | undefined;
  readonly subtitles: readonly Subtitle[];
  readonly subtitleNotes?: readonly string[];
}

const KEPT = "episode.film";
const SCAN_COMMAND = "rumpus episode scan";
const LARGEST_SIDE_FILE = 32 * 1024 * 1024;
/** A guide whose length is further off than this is of another film. */
const SAME_LENGTH = 3;
const WHY_NO_SCAN = {
  format: "This browser can play the file but cannot scan it for cuts and breaks.",
  "no-webcodecs":
    "This browser has no WebCodecs here (it needs https or localhost), so it cannot find cuts and breaks.",
};

function uneditedGuide({ given, findings, edl }: Knowledge): Guide {
  if (!given) return guideFrom(findings, edl);
  if (!edl) return given;
  const { breaks, notes } = guideFrom({ ...findings, isDone: true, scanned: findings.duration }, edl);
  return { ...given, breaks, notes: [...(given.partial ? given.notes : []), ...notes] };
}

export function guideOf(knowledge: Knowledge): Guide {
  const guide = uneditedGuide(knowledge);
  return knowledge.edits ? { ...guide, breaks: edited(guide.breaks, knowledge.edits) } : guide;
}

/** The video file on this device, which it never leaves. */
export class VideoFile {
  readonly file: File;
  readonly video: HTMLVideoElement;
  readonly knowledge: Signal<Knowledge>;
  /** What this browser cannot do with the file, and what to do about it. */
  readonly problems = new Signal<readonly string[]>([]);
  cannotScan = false;
  private readonly scanner = new Worker(new URL("./scan.worker.ts", import.meta.url), { type: "module" });
  private frameRate: number | undefined;

  static async open(file: File): Promise<VideoFile> {
    const url = URL.createObjectURL(file);
    try {
      return new VideoFile(file, await openVideo(file, url));
    } catch (error) {
      URL.revokeObjectURL(url);
      throw error;
    }
  }

  private constructor(file: File, video: HTMLVideoElement) {
    this.file = file;
    this.video = video;
    const film = `${file.name} ${file.size} ${video.duration}`;
    const kept = readLocal<Knowledge | undefined>(KEPT, undefined);
    const findings = {
      duration: video.duration,
      scanned: 0,
      isDone: false,
      cuts: [],
      gaps: [],
      chapters: [],
      hasSound: true,
    };
    this.knowledge = new Signal<Knowledge>(kept?.film === film ? kept : { film, findings, subtitles: [] });
    this.scanner.addEventListener("message", ({ data }: MessageEvent<ScanNews>) => this.hear(data));
    this.scanner.addEventListener("error", () => this.hear({ type: "unable", why: "format" }));
    const { given, findings: known } = this.knowledge.get();
    this.scanner.postMessage({ file, known: given ? { ...known, isDone: true } : known } satisfies ScanOrder);
  }

  /** Takes subtitles, a guide or an EDL file, and says which it was. */
  async add(file: File): Promise<string> {
    if (file.size > LARGEST_SIDE_FILE) throw new InputError("this is larger than the limit of 32 MB");
    const text = decodeSubtitles(new Uint8Array(await file.arrayBuffer()));
    if (/\.edl$/i.test(file.name)) {
      this.learn({ edl: readEdl(text, this.frameRate), edits: undefined });
      return "The breaks now come from the EDL file.";
    }
    if (!/\.json$/i.test(file.name) && !text.trimStart().startsWith('{"')) {
      const { subtitles, notes } = readSubtitles(text);
      this.learn({ subtitles, subtitleNotes: notes });
      return "The subtitles are on.";
    }
    const given = readGuide(text);
    if (!given.partial && Math.abs(given.duration - this.video.duration) > SAME_LENGTH) {
      throw new InputError(
        `it is for a film of ${Math.round(given.duration)} s, and this one lasts ${Math.round(this.video.duration)} s`,
      );
    }
    this.scanner.terminate();
    this.problems.set(this.problems.get().filter((text) => !text.includes(SCAN_COMMAND)));
    this.learn({ given, edits: undefined });
    return "The guide is in use.";
  }

  edit(edits: BreakEdits): void {
    this.learn({ edits });
  }

  warn(text: string): void {
    this.problems.set([...new Set([...this.problems.get(), text])]);
  }

  close(): void {
    this.scanner.terminate();
    this.video.pause();
    URL.revokeObjectURL(this.video.src);
  }

  private learn(more: Partial<Knowledge>): void {
    this.knowledge.set({ ...this.knowledge.get(), ...more });
    writeLocal(KEPT, this.knowledge.get());
  }

  private hear(news: ScanNews): void {
    if (news.type === "findings") this.learn({ findings: news.findings });
    else if (news.type === "tracks") {
      this.frameRate = news.frameRate;
      this.checkSound(news.sounds);
    } else if (!this.knowledge.get().given) {
      this.cannotScan = true;
      const remedy = `Play on without them, or add the guide that this line makes:\n${SCAN_COMMAND} ${forShell(this.file)}`;
      this.warn(`${WHY_NO_SCAN[news.why]} ${remedy}`);
    }
  }

  private checkSound(codecs: readonly string[]): void {
    if (codecs.length === 0 || codecs.some((codec) => canSound(this.video, codec))) return;
    const line = conversionLine(this.file, "sound");
    this.warn(`This browser cannot play the file's sound. This line converts it:\n${line}`);
  }
}
