import { useEffect, useLayoutEffect, useRef, useState } from "react";
import { InputError } from "../../../../text/input-error.ts";
import type { Table } from "../table.ts";
import { readTab, writeTab } from "./tab-storage.ts";
import type { VideoFile } from "./video-file.ts";

/** The video file that was chosen on this device, if any. */
export interface ChosenFile {
  readonly videoFile: VideoFile | undefined;
  readonly problem: string | undefined;
  choose(file: File): Promise<void>;
}

interface Place {
  readonly projector: string;
  readonly film: number;
}

export function useChosenFile({ code, view, hostOrScreen, isPaused, result, act }: Table): ChosenFile {
  const [held, setHeld] = useState<{ videoFile: VideoFile; projector: string }>();
  const [problem, setProblem] = useState<string>();
  const placeKey = `episode.place.${code}`;
  const videoFile = held?.projector === view.projector ? held.videoFile : undefined;

  // Without the file, the table must wait at the moment that this tab had reached.
  const unloadNow = (): void => {
    const place = readTab<Place | undefined>(placeKey, undefined);
    if (hostOrScreen && place?.projector === view.projector) {
      void act(hostOrScreen, { type: "unload", ...place }, { quiet: true });
    }
  };
  // Not an effect event: Firefox can send "pagehide" in the middle of a render, when React refuses to call one.
  const unload = useRef(unloadNow);
  useLayoutEffect(() => {
    unload.current = unloadNow;
  });
  const isLost = view.projector !== null && !videoFile && !isPaused && !result;
  useEffect(() => {
    if (isLost) unload.current();
  }, [isLost]);

  // Another screen's file, the next episode or leaving the page closes this one.
  useEffect(() => {
    if (!videoFile || !held) return;
    const listening = new AbortController();
    const remember = (): void =>
      writeTab(placeKey, { projector: held.projector, film: Math.round(videoFile.video.currentTime * 1000) });
    const leave = (): void => {
      remember();
      unload.current();
    };
    remember();
    videoFile.video.addEventListener("timeupdate", remember, listening);
    addEventListener("pagehide", leave, listening);
    return () => {
      listening.abort();
      leave();
      videoFile.close();
    };
  }, [videoFile, held, placeKey]);

  const choose = async (file: File): Promise<void> => {
    if (!hostOrScreen) return;
    try {
      const opened = await (await import("./video-file.ts")).VideoFile.open(file);
      const projector = Math.random().toString(36).slice(2);
      const refusal = await act(hostOrScreen, {
        type: "load",
        duration: Math.floor(opened.video.duration * 1000),
        projector,
      });
      if (refusal) opened.close();
      else setHeld({ videoFile: opened, projector });
      setProblem(undefined);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setProblem(error.message);
    }
  };
  return { videoFile, problem, choose };
}
