import { Bomb, Hourglass, Megaphone, Timer } from "lucide-react";
import { type ReactElement, type ReactNode, useEffect } from "react";
import { play } from "../../../../ui/sound.ts";
import { announce } from "../../../../ui/toast.tsx";
import { clockTime } from "../../../../ui/words.ts";
import { playTime } from "../../rules/clock.ts";
import { type Deadline, deadlines } from "../../rules/deadlines.ts";
import { type Ending, WAIT } from "../../rules/state.ts";
import styles from "./Overlays.module.css";
import type { Table } from "./sitting.ts";
import { useTimed } from "./useTimed.ts";

const FACES: Partial<Record<Ending, { readonly name: string; readonly icon: ReactNode; readonly isNamed?: boolean }>> =
  {
    timer: { name: "Timer", icon: <Timer /> },
    bomb: { name: "Bomb", icon: <Bomb /> },
    stall: { name: "Play, or it ends in", icon: <Hourglass />, isNamed: true },
    "played-out": { name: "Last call", icon: <Megaphone />, isNamed: true },
  };

const SPOKEN_SECONDS = [60, 30, 10];

/** Every clock that is running the game out. */
export function Clocks({ table, className = styles.clocks }: { table: Table; className?: string }): ReactNode {
  const { view } = table;
  if (view.outcome) return null;
  return (
    <div className={className}>
      {view.options.timer !== "off" && view.options.timerHidden && (
        <p className={styles.clock}>
          <Timer aria-hidden /> <span className="unseen">Hidden timer</span>
          <b aria-hidden>?:??</b>
        </p>
      )}
      {deadlines(view).map((deadline) => (
        <Countdown key={deadline.ending} table={table} deadline={deadline} />
      ))}
    </div>
  );
}

function Countdown({ table, deadline: { ending, at } }: { table: Table; deadline: Deadline }): ReactElement | null {
  const seconds = useTimed(() => Math.max(0, Math.ceil((at - playTime(table.view.clock, table.now())) / 1000)));
  const face = FACES[ending];
  const isShown = face !== undefined && (ending !== "stall" || seconds * 1000 <= WAIT.stallCountdown);
  useEffect(() => {
    if (!isShown) return;
    if (SPOKEN_SECONDS.includes(seconds)) announce(`${face.name} ${seconds} seconds.`);
    if (seconds <= 5 || ending === "bomb")
      play({ pitch: seconds <= 10 ? 1200 : 800, length: 0.05, wave: "square", volume: 0.04 });
  }, [seconds, isShown, face, ending]);
  if (!isShown) return null;
  return (
    <p className={styles.clock} role="timer" data-ending={ending} data-urgent={seconds <= 10 || undefined}>
      {face.icon}
      <span className={face.isNamed ? undefined : "unseen"}>{face.name}</span>
      <b>{clockTime(seconds * 1000)}</b>
    </p>
  );
}
