import { useEffect, useMemo, useRef, useState } from "react";
import { neighbourhoodOf } from "../../rules/geometry/fortress.ts";
import type { Body } from "../../rules/geometry/shape.ts";
import type { Field } from "../../rules/geometry/spots.ts";
import type { Verdicts } from "../../rules/judge.ts";
import type { Shelters, Survey } from "./shelter-worker.ts";

const NONE: Shelters = new Map();

/** How well each un-iced defender is sheltered. While a survey runs, only fortresses that nothing came near stay. */
export function useShelters(field: Field, verdicts: Verdicts, isOn: boolean): Shelters {
  const [found, setFound] = useState<{ field: Field; shelters: Shelters }>();
  const ask = useRef<(survey: Survey) => void>(undefined);

  useEffect(() => {
    if (!isOn) return;
    const worker = new Worker(new URL("./shelter-worker.ts", import.meta.url), { type: "module" });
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

  return useMemo(() => {
    if (!isOn || !found) return NONE;
    if (found.field === field) return found.shelters;
    const stillHolds = (body: Body): boolean => neighbourhoodOf(found.field, body) === neighbourhoodOf(field, body);
    const kept = field.bodies.filter(
      (body) => found.shelters.get(body.piece.id)?.kind === "fortress" && stillHolds(body),
    );
    return new Map([...found.shelters].filter(([id]) => kept.some(({ piece }) => piece.id === id)));
  }, [isOn, found, field]);
}
