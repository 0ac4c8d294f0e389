import { InputError } from "../../../../text/input-error.ts";

/** Resolves with the first of these events. */
export function nextEvent(target: EventTarget, ...types: string[]): Promise<Event> {
  return new Promise((resolve) => {
    const listening = new AbortController();
    const heard = (event: Event): void => {
      listening.abort();
      resolve(event);
    };
    for (const type of types) target.addEventListener(type, heard, { signal: listening.signal });
  });
}

/** A file's name for a command line. One that a shell would act on is left for the person to fill in. */
export function forShell(file: File): string {
  return /^(?!-)[\p{L}\p{N} ._,()[\]'+-]+$/u.test(file.name) ? `"${file.name}"` : "YOUR-FILE";
}

export function conversionLine(file: File, part: "all" | "sound"): string {
  const picture = part === "all" ? "-c:v libx264 -preset veryfast -pix_fmt yuv420p" : "-c:v copy";
  // ffmpeg cannot write over the file that it reads.
  const output = file.name.toLowerCase() === "episode.mp4" ? "converted.mp4" : "episode.mp4";
  return `ffmpeg -i ${forShell(file)} ${picture} -c:a aac -ac 2 ${output}`;
}

/** A video element with its first frame ready. */
export async function openVideo(file: File, url: string): Promise<HTMLVideoElement> {
  const video = Object.assign(document.createElement("video"), { preload: "auto", playsInline: true, src: url });
  const { type } = await nextEvent(video, "loadedmetadata", "error");
  // With a picture that it cannot decode, a browser may play the sound and say nothing.
  if (type === "error" || video.videoWidth === 0) {
    const cause = `This browser cannot play ${file.name}: it is not a video, or is cut off, or is in a format that the browser lacks.`;
    throw new InputError(`${cause} This line converts a video:\n${conversionLine(file, "all")}`);
  }
  if (!Number.isFinite(video.duration)) {
    throw new InputError(
      `${file.name} does not say how long it is. This line mends that:\n${conversionLine(file, "all")}`,
    );
  }
  return video;
}

export function canSound(video: HTMLVideoElement, codec: string): boolean {
  return (
    /^(pcm|mp3)/.test(codec) || ["mp4", "webm"].some((box) => video.canPlayType(`audio/${box}; codecs="${codec}"`))
  );
}
