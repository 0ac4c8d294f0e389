import type { PointerEvent, ReactElement, ReactNode } from "react";
import { noFling } from "../../ui/no-fling.ts";
import styles from "./Replay.module.css";

interface Props {
  readonly step: number;
  readonly lastStep: number;
  readonly time: string;
  /** The chart. */
  readonly children: ReactNode;
  onSeek(step: number): void;
}

/** A slider laid over the chart. Its thumb is a hairline that no finger could catch, so the whole box takes a touch. */
export function Scrubber({ step, lastStep, time, children, onSeek }: Props): ReactElement {
  const follow = ({ currentTarget: box, pointerId, clientX }: PointerEvent): void => {
    if (!box.hasPointerCapture(pointerId)) return;
    const { left, width } = box.getBoundingClientRect();
    onSeek(Math.round((lastStep * (clientX - left)) / width));
  };
  const grab = (press: PointerEvent): void => {
    if (press.pointerType === "mouse") return;
    press.currentTarget.setPointerCapture(press.pointerId);
    follow(press);
  };
  return (
    <div ref={noFling} className={styles.chart} onPointerDown={grab} onPointerMove={follow}>
      {children}
      <span className={styles.now}>{time}</span>
      <input
        type="range"
        aria-label="Moment"
        aria-valuetext={`${time}, step ${step} of ${lastStep}`}
        max={lastStep}
        value={step}
        onChange={(event) => onSeek(Number(event.target.value))}
      />
    </div>
  );
}
