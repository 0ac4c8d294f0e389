import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Pause, Play } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import type { Replayed } from "../../kernel/read-record.ts";
import { PAINTS } from "../../pyramids/colours.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { ColourMark } from "../../ui/ColourMark.tsx";
import { useSignal } from "../../ui/signal.ts";
import { clockTime, numberText } from "../../ui/words.ts";
import { Chart, DASHES } from "./Chart.tsx";
import type { Projector } from "./projector.ts";
import styles from "./Replay.module.css";
import { Scrubber } from "./Scrubber.tsx";
import { type Story, timeAt } from "./story.ts";

const FASTEST = 8;

interface Props {
  readonly replayed: Replayed;
  readonly story: Story;
  readonly projector: Projector;
  readonly children: ReactNode;
}

export function Controls({ replayed, story, projector, children }: Props): ReactElement {
  const { step, isPlaying, speed } = useSignal(projector.frame);
  const { lastStep } = projector;
  const { seats } = replayed.record;
  const isVoid = step === lastStep && replayed.result?.isVoid;
  const scores = isVoid ? undefined : story.standings.findLast((standing) => standing.step <= step)?.scores;
  const time = (at: number): string => clockTime(timeAt(replayed, at));
  return (
    <section className={styles.controls} aria-label="Replay controls">
      <Scrubber step={step} lastStep={lastStep} time={time(step)} onSeek={(to) => projector.seek(to)}>
        <Chart story={story} seats={seats} lastStep={lastStep} />
      </Scrubber>
      <div className={styles.transport}>
        <IconButton label="To the start" onClick={() => projector.seek(0)}>
          <ChevronFirst />
        </IconButton>
        <IconButton label="Step back" onClick={() => projector.seek(step - 1)}>
          <ChevronLeft />
        </IconButton>
        <IconButton
          tone="primary"
          label={isPlaying ? "Stop" : "Play"}
          onClick={() => (isPlaying ? projector.stop() : projector.play())}
        >
          {isPlaying ? <Pause /> : <Play />}
        </IconButton>
        <IconButton label="Step on" onClick={() => projector.stepOn()}>
          <ChevronRight />
        </IconButton>
        <IconButton label="To the end" onClick={() => projector.seek(lastStep)}>
          <ChevronLast />
        </IconButton>
        <IconButton label={`Speed: ${speed}×`} onClick={() => projector.setSpeed(speed < FASTEST ? speed * 2 : 1)}>
          {speed}×
        </IconButton>
      </div>
      <ul className={styles.legend} aria-label="Scores">
        {seats.map(({ name, colour }, seat) => (
          <li key={colour}>
            <svg viewBox="0 0 24 4" aria-hidden>
              <path d="M0 2H24" stroke={PAINTS[colour].fill} strokeWidth={2} strokeDasharray={DASHES[seat]} />
            </svg>
            <ColourMark colour={colour} size="1.1em" /> {name} <b>{scores && numberText(scores[seat] ?? 0)}</b>
          </li>
        ))}
      </ul>
      <ol className={styles.points} aria-label="Turning points">
        {story.turningPoints.map((point) => (
          <li key={`${point.step} ${point.words}`}>
            <Button tone="quiet" aria-pressed={point.step === step} onClick={() => projector.seek(point.step)}>
              <span className={styles.time}>{time(point.step)}</span> {point.words}
            </Button>
          </li>
        ))}
      </ol>
      {children}
    </section>
  );
}
