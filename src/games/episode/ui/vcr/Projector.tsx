import { type ReactElement, useEffect, useMemo, useRef, useState, useSyncExternalStore } from "react";
import { createPortal } from "react-dom";
import { useNow } from "../../../../ui/hooks.ts";
import { useSignal } from "../../../../ui/signal.ts";
import type { Person } from "../../footage/faces.ts";
import { speechesIn } from "../../footage/speakers.ts";
import type { Subtitle } from "../../footage/subtitles.ts";
import { Caption } from "../Caption.tsx";
import { useTable } from "../table.ts";
import { FaceFinder } from "./face-finder.ts";
import { useFollow } from "./follow.ts";
import { Gallery } from "./Gallery.tsx";
import { ReelPanel } from "./ReelPanel.tsx";
import { guideOf, type Reel } from "./reel.ts";
import { useSharedGuide } from "./share-guide.ts";
import { playedCast, useSpotting } from "./sightings.ts";
import styles from "./Vcr.module.css";

function Subtitles({
  video,
  subtitles,
}: {
  readonly video: HTMLVideoElement;
  readonly subtitles: readonly Subtitle[];
}): ReactElement {
  const time = useNow(() => video.currentTime, 100);
  const shown = subtitles.filter(({ start, end }) => start <= time && time < end);
  return <Caption lines={shown.flatMap(({ lines }) => lines.map(({ text }) => text))} />;
}

function usePeople(reel: Reel): readonly Person[] {
  const { code, options } = useTable();
  const [finder] = useState(() => new FaceFinder(reel, code));
  useEffect(() => (options.autoPips ? finder.start() : undefined), [finder, options.autoPips]);
  return useSyncExternalStore(finder.gallery.subscribe, finder.gallery.get).people;
}

interface Props {
  readonly reel: Reel;
  /** Where the film's own controls go, while the film is stopped. */
  readonly shelf: HTMLElement | null;
}

/** The picture, on the one device that has the file. */
export default function Projector({ reel, shelf }: Props): ReactElement {
  const table = useTable();
  const { video } = reel;
  const frame = useRef<HTMLDivElement>(null);
  const knowledge = useSignal(reel.knowledge);
  const guide = useMemo(() => guideOf(knowledge), [knowledge]);
  // Characters are settled before a file can be picked.
  const [cast] = useState(() => playedCast(table.view));
  const speeches = useMemo(() => speechesIn(knowledge.subtitles, cast), [knowledge.subtitles, cast]);
  const people = usePeople(reel);
  const evidence = { appearances: guide.appearances, people, speeches };

  useEffect(() => frame.current?.replaceChildren(video), [video]);
  useFollow(reel, table);
  useSharedGuide(guide, table);
  useSpotting(video, evidence, table);

  return (
    <>
      <div ref={frame} className={styles.frame} />
      {knowledge.subtitles.length > 0 && <Subtitles video={video} subtitles={knowledge.subtitles} />}
      {shelf ? (
        createPortal(<ReelPanel reel={reel} guide={guide} evidence={evidence} />, shelf)
      ) : (
        <Gallery people={people} isOverPicture />
      )}
    </>
  );
}
