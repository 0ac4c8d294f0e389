import { useEffect, useEffectEvent, useRef, useState } from "react";
import type { Action } from "../../rules/actions.ts";
import { filmAt } from "../../rules/film.ts";
import type { Table } from "../table.ts";
import type { VideoFile } from "./video-file.ts";

const BEAT = 50;
/** Further apart than this when the clock is moved, the picture jumps to it. */
const JUMP = 700;
/** Further apart than this otherwise, the clock is set by the picture. */
const DRIFT = 350;
const CORRECTIONS_APART = 1500;
/** A time on a cut might round to the frame before it. */
const INTO_FRAME = 5;

export function isRolling({ view, isPaused, now }: Table): boolean {
  return !isPaused && view.clock.since !== null && now() >= view.clock.since;
}

/**
 * Works the video element: the table says when it stops and jumps, and it tells the table if it falls behind.
 * While the browser refuses to play without a click, the film is held.
 */
export function useFollow(videoFile: VideoFile, table: Table): { readonly needsClick: boolean } {
  const { video } = videoFile;
  const last = useRef({ clock: "", reportedAt: -Infinity });
  const [needsClick, setNeedsClick] = useState(false);

  const beat = useEffectEvent(() => {
    const { view, hostOrScreen, isConnected, now, act } = table;
    const shown = video.currentTime * 1000;
    const seek = (film: number): void => {
      video.currentTime = (film + INTO_FRAME) / 1000;
    };
    const roll = (): void => {
      // An ended video would start again from the top.
      if (!video.paused || video.ended || needsClick) return;
      video.play().catch(({ name }: DOMException) => name === "NotAllowedError" && setNeedsClick(true));
    };
    const report = (action: Action): void => {
      if (!hostOrScreen || !isConnected || performance.now() - last.current.reportedAt < CORRECTIONS_APART) return;
      last.current.reportedAt = performance.now();
      void act(hostOrScreen, action, { quiet: true });
    };

    if (video.error) {
      if (isRolling(table)) report({ type: "hold" });
      videoFile.warn("Part of the file is damaged. Skip past it with the remote.");
      video.load();
      return;
    }
    if (needsClick && isRolling(table)) return report({ type: "hold" });
    if (video.seeking || video.readyState === 0) return;
    if (view.challenge && !table.isPaused) {
      const { start, end } = view.challenge.footage;
      if (shown < start || shown >= end - BEAT) seek(start);
      return roll();
    }

    const film = filmAt(view.clock, now());
    const clock = `${view.clock.film} ${view.clock.since}`;
    const wasMoved = clock !== last.current.clock;
    last.current.clock = clock;
    if (!isRolling(table)) {
      video.pause();
      if (Math.abs(shown - film) > BEAT) seek(film);
    } else if (wasMoved && Math.abs(shown - film) > JUMP) seek(film);
    else if (video.ended) {
      // A file that was cut off ends before it said that it would.
      if (film < (view.duration ?? 0) - 2000) report({ type: "credits" });
    } else {
      roll();
      if (Math.abs(shown - film) > DRIFT) report({ type: "setClock", film: Math.round(shown) });
    }
  });

  useEffect(() => {
    const timer = setInterval(beat, BEAT);
    return () => clearInterval(timer);
  }, []);
  useEffect(() => {
    const allowed = (): void => setNeedsClick(false);
    video.addEventListener("play", allowed);
    return () => video.removeEventListener("play", allowed);
  }, [video]);
  return { needsClick };
}
