import { ALL_FORMATS, BlobSource, Input } from "mediabunny";
import { isEverHeard } from "../../footage/breaks.ts";
import { readChapters } from "../../footage/chapters.ts";
import type { Findings } from "../../footage/guide.ts";
import { isSilent, scanTracks } from "../../footage/web-codecs.ts";

export interface ScanOrder {
  readonly file: File;
  readonly known: Findings;
}

export type ScanNews =
  /** `sound` is the codec as `canPlayType` takes it. */
  | { readonly type: "tracks"; readonly sound: string | null; readonly frameRate: number }
  | { readonly type: "findings"; readonly findings: Findings }
  | { readonly type: "unable"; readonly why: "no-webcodecs" | "format" };

const tell = (news: ScanNews): void => postMessage(news);

async function scan({ file, known }: ScanOrder): Promise<void> {
  const input = new Input({ source: new BlobSource(file), formats: ALL_FORMATS });
  const [picture, sound] = await Promise.all([input.getPrimaryVideoTrack(), input.getPrimaryAudioTrack()]);
  if (!picture) return tell({ type: "unable", why: "format" });
  const codec = sound && ((await sound.getCodecParameterString()) ?? "unknown");
  tell({ type: "tracks", sound: codec, frameRate: (await picture.computePacketStats(200)).averagePacketRate });
  if (known.isDone) return;

  const hasCodecs = typeof VideoDecoder !== "undefined";
  const isDecodable = hasCodecs && sound !== null && (await sound.canDecode());
  const hasSound = isDecodable && (await isEverHeard(known.duration, (stretch) => isSilent(sound, stretch)));
  const start = { ...known, hasSound, chapters: await readChapters(file, known.duration) };
  tell({ type: "findings", findings: start });
  if (!hasCodecs) return tell({ type: "unable", why: "no-webcodecs" });
  if (!(await picture.canDecode())) return tell({ type: "unable", why: "format" });
  for await (const findings of scanTracks(picture, hasSound ? sound : null, start))
    tell({ type: "findings", findings });
}

addEventListener("message", ({ data }: MessageEvent<ScanOrder>) => {
  scan(data).catch(() => tell({ type: "unable", why: "format" }));
});
