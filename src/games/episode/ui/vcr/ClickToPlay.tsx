import { type ReactElement, useEffect } from "react";
import { Button } from "../../../../ui/Button.tsx";
import { useTable } from "../table.ts";
import styles from "./Vcr.module.css";

/** For a browser that plays a video only after a click on its own screen. Any click will do, and one is enough. */
export function ClickToPlay({ video }: { readonly video: HTMLVideoElement }): ReactElement {
  const { view, hostOrScreen, act } = useTable();
  useEffect(() => {
    const allow = (): void => void video.play().catch(() => undefined);
    document.addEventListener("click", allow, { capture: true });
    return () => document.removeEventListener("click", allow, { capture: true });
  }, [video]);
  const playOn = (): void => {
    if (hostOrScreen && view.phase.kind === "cued") void act(hostOrScreen, { type: "play" }, { quiet: true });
  };
  return (
    <div className={styles.clickToPlay} role="alert">
      <p>This browser will not play the film until somebody clicks on this screen.</p>
      <Button tone="primary" onClick={playOn}>
        Let it play
      </Button>
    </div>
  );
}
