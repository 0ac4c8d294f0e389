import { Maximize, Minimize } from "lucide-react";
import { type ReactElement, useEffect, useSyncExternalStore } from "react";
import { IconButton } from "../../../ui/Button.tsx";
import { SHOWING } from "../rules/playback.ts";
import styles from "./Screen.module.css";
import { type Table, useHasCome } from "./table.ts";

function subscribe(changed: () => void): () => void {
  document.addEventListener("fullscreenchange", changed);
  return () => document.removeEventListener("fullscreenchange", changed);
}

/** The table's menu can fill the screen with the whole page, which hides nothing and so is left alone. */
function isFilling(): boolean {
  return document.fullscreenElement?.matches(`.${styles.screen}`) ?? false;
}

/** For whatever is drawn outside the game's screen, such as a dialog, which would not be seen. */
export function leaveFullScreen(): void {
  if (isFilling()) void document.exitFullscreen();
}

/** The result and the table's pause are drawn in the frame around the game's screen. */
export function useFrameWhenNeeded({ view, now, result, isPaused }: Table): void {
  const isShown = useHasCome(view.stirredAt + SHOWING, now);
  const needsFrame = isPaused || (isShown && result !== undefined);
  useEffect(() => {
    if (needsFrame) leaveFullScreen();
  }, [needsFrame]);
}

/** Gives the picture the whole screen, without the table's bar and QR code. */
export function FullScreenButton(): ReactElement {
  const isOn = useSyncExternalStore(subscribe, isFilling);
  const toggle = (button: Element): void =>
    isOn ? leaveFullScreen() : void button.closest(`.${styles.screen}`)?.requestFullscreen();
  return (
    <IconButton label={isOn ? "Leave full screen" : "Full screen"} onClick={(event) => toggle(event.currentTarget)}>
      {isOn ? <Minimize /> : <Maximize />}
    </IconButton>
  );
}
