import "../../../../ui/polyfills.ts";
import { ALL_FORMATS, BlobSource, Input, type InputAudioTrack } from "mediabunny";
import { readChapters } from "../../footage/chapters.ts";
import type { Findings } from "../../footage/guide.ts";
import { Soundtrack } from "../../footage/sound.ts";
import { listenTo, pictureOf, scanTracks } from "../../footage/web-codecs.ts";

export interface ScanOrder {
  readonly file: File;
  readonly known: Findings;
}

export type ScanNews =
  /** `sounds` holds each sound track's codec, as `canPlayType` takes it. */
  | { readonly type: "tracks"; readonly sounds: readonly string[]; readonly frameRate: number }
  | { readonly type: "findings"; readonly findings: Findings }
  | { readonly type: "unable"; readonly why: "no-webcodecs" | "format" };

const tell = (news: ScanNews): void => postMessage(news);

/** A file often has surround sound that no browser reads, and then a plain track. */
async function firstDecodable(tracks: readonly InputAudioTrack[]): Promise<InputAudioTrack | null> {
  for (const track of tracks) if (await track.canDecode()) return track;
  return null;
}

async function scan({ file, known }: ScanOrder): Promise<void> {
  const input = new Input({ source: new BlobSource(file), formats: ALL_FORMATS });
  const [picture, tracks] = await Promise.all([pictureOf(input), input.getAudioTracks()]);
  if (!picture) return tell({ type: "unable", why: "format" });
  const sounds = await Promise.all(tracks.map(async (track) => (await track.getCodecParameterString()) ?? "unknown"));
  tell({ type: "tracks", sounds, frameRate: (await picture.computePacketStats(200)).averagePacketRate });
  if (known.isDone) return;

  const hasCodecs = typeof VideoDecoder !== "undefined";
  const track = hasCodecs ? await firstDecodable(tracks) : null;
  const sound = track && new Soundtrack(known.duration, listenTo(track));
  const hasSound = sound !== null && (await sound.isEverHeard());
  const start = { ...known, hasSound, chapters: await readChapters(file, known.duration) };
  tell({ type: "findings", findings: start });
  if (!hasCodecs) return tell({ type: "unable", why: "no-webcodecs" });
  if (!(await picture.canDecode())) return tell({ type: "unable", why: "format" });
  for await (const findings of scanTracks(picture, hasSound ? sound : null, start)) {
    tell({ type: "findings", findings });
  }
}

addEventListener("message", ({ data }: MessageEvent<ScanOrder>) => {
  scan(data).catch(() => tell({ type: "unable", why: "format" }));
});
