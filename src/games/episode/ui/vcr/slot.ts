import { useEffect, useEffectEvent, useState } from "react";
import { InputError } from "../../../../text/input-error.ts";
import type { Table } from "../table.ts";
import type { Reel } from "./reel.ts";
import { readTab, writeTab } from "./tab.ts";

/** The slot in which this device holds a video file. */
export interface Slot {
  readonly reel: Reel | undefined;
  readonly problem: string | undefined;
  insert(file: File): Promise<void>;
}

interface Place {
  readonly projector: string;
  readonly film: number;
}

export function useSlot({ code, view, steward, isPaused, result, act }: Table): Slot {
  const [held, setHeld] = useState<{ reel: Reel; projector: string }>();
  const [problem, setProblem] = useState<string>();
  const placeKey = `episode.place.${code}`;
  const reel = held?.projector === view.projector ? held.reel : undefined;

  // Without the file, the table must wait at the moment that this tab had reached.
  const unload = useEffectEvent(() => {
    const place = readTab<Place | undefined>(placeKey, undefined);
    if (steward && place?.projector === view.projector) {
      void act(steward, { type: "unload", ...place }, { quiet: true });
    }
  });
  const isLost = view.projector !== null && !reel && !isPaused && !result;
  useEffect(() => {
    if (isLost) unload();
  }, [isLost]);

  // Another screen's file, the next episode or leaving the page ejects this one.
  useEffect(() => {
    if (!reel || !held) return;
    const listening = new AbortController();
    const remember = (): void =>
      writeTab(placeKey, { projector: held.projector, film: Math.round(reel.video.currentTime * 1000) });
    const leave = (): void => {
      remember();
      unload();
    };
    remember();
    reel.video.addEventListener("timeupdate", remember, listening);
    addEventListener("pagehide", leave, listening);
    return () => {
      listening.abort();
      leave();
      reel.close();
    };
  }, [reel, held, placeKey]);

  const insert = async (file: File): Promise<void> => {
    if (!steward) return;
    try {
      const opened = await (await import("./reel.ts")).Reel.open(file);
      const projector = Math.random().toString(36).slice(2);
      const refusal = await act(steward, {
        type: "load",
        duration: Math.floor(opened.video.duration * 1000),
        projector,
      });
      if (refusal) opened.close();
      else setHeld({ reel: opened, projector });
      setProblem(undefined);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setProblem(error.message);
    }
  };
  return { reel, problem, insert };
}
