import NoSleep from "nosleep.js";
import { useEffect, useState } from "react";

const GESTURES = ["click", "touchend", "keydown"] as const;
const CHECK_EVERY = 2000;

/**
 * Keeps the screen on. Plain http has no wake lock, so there the library plays a tiny silent video, which browsers
 * allow only from a tap and stop when the page is hidden. Every tap is therefore a chance to start it again.
 */
export function useStayAwake(): { readonly needsTap: boolean } {
  const [needsTap, setNeedsTap] = useState(navigator.userActivation?.hasBeenActive === false);
  useEffect(() => {
    const noSleep = new NoSleep();
    const keepOn = (): void => {
      // The library does not notice when a call or another player stops its video.
      if (!noSleep.isEnabled || !("wakeLock" in navigator)) noSleep.enable().catch(() => undefined);
    };
    const tapped = (): void => {
      setNeedsTap(false);
      keepOn();
    };
    const follow = (): void => (document.hidden ? noSleep.disable() : keepOn());
    if (navigator.userActivation?.hasBeenActive || "wakeLock" in navigator) keepOn();
    for (const gesture of GESTURES) document.addEventListener(gesture, tapped, { capture: true, passive: true });
    document.addEventListener("visibilitychange", follow);
    // The library rewinds its video by hand, so a page that is busy for half a second lets it run out.
    const watch = "wakeLock" in navigator ? undefined : setInterval(follow, CHECK_EVERY);
    return () => {
      clearInterval(watch);
      for (const gesture of GESTURES) document.removeEventListener(gesture, tapped, { capture: true });
      document.removeEventListener("visibilitychange", follow);
      noSleep.disable();
    };
  }, []);
  return { needsTap };
}
