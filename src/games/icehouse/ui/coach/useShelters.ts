import { useEffect, useRef, useState } from "react";
import type { Field } from "../../rules/geometry/spots.ts";
import type { Verdicts } from "../../rules/judge.ts";
import type { Shelters, Survey } from "./surveyor.ts";

const NONE: Shelters = new Map();

/** How well each un-iced defender is sheltered. Nothing is claimed for a position until it has been surveyed. */
export function useShelters(field: Field, verdicts: Verdicts, isOn: boolean): Shelters {
  const [found, setFound] = useState<{ field: Field; shelters: Shelters }>();
  const ask = useRef<(survey: Survey) => void>(undefined);

  useEffect(() => {
    if (!isOn) return;
    const worker = new Worker(new URL("./surveyor.ts", import.meta.url), { type: "module" });
    // One survey at a time, and only the newest waits its turn.
    let running: Survey | undefined;
    let waiting: Survey | undefined;
    const next = (): void => {
      [running, waiting] = [waiting, undefined];
      if (running) worker.postMessage(running);
    };
    worker.onmessage = ({ data }: MessageEvent<Shelters>) => {
      if (running) setFound({ field: running.field, shelters: data });
      next();
    };
    ask.current = (survey) => {
      waiting = survey;
      if (!running) next();
    };
    return () => worker.terminate();
  }, [isOn]);

  useEffect(() => {
    const defenders = Object.keys(verdicts).filter((id) => verdicts[id]?.status === "safe");
    if (isOn) ask.current?.({ field, defenders });
  }, [field, verdicts, isOn]);

  return isOn && found?.field === field ? found.shelters : NONE;
}
