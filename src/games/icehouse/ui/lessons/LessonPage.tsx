import { RotateCcw } from "lucide-react";
import { type ReactElement, type ReactNode, useEffect, useMemo, useState } from "react";
import { Button, IconButton, LinkButton } from "../../../../ui/Button.tsx";
import { HOME } from "../../../../ui/base.ts";
import { localSignal } from "../../../../ui/local.ts";
import { Page } from "../../../../ui/Page.tsx";
import type { Signal } from "../../../../ui/signal.ts";
import { CHIME, play } from "../../../../ui/sound.ts";
import { type Lesson, matchFor, type Step } from "../../lessons/lesson.ts";
import type { Action } from "../../rules/actions.ts";
import { capturesFor, exposedPads, playablePieces } from "../../rules/standing.ts";
import type { View } from "../../rules/state.ts";
import type { Remark } from "../hand/Controls.tsx";
import { Play } from "../play/Play.tsx";
import styles from "./Lessons.module.css";
import { useLocalTable } from "./useLocalTable.ts";

/** The slugs of the lessons that this device has finished. */
export const passed: Signal<readonly string[]> = localSignal<readonly string[]>("icehouse-lessons", []);

const FRAME = { x: 0, y: -5, width: 170, height: 150, facing: 90 };

interface Props {
  readonly lesson: Lesson;
  readonly next: Lesson | undefined;
}

export function LessonPage({ lesson, next }: Props): ReactElement {
  const [index, setIndex] = useState(0);
  const [attempt, setAttempt] = useState(0);
  const staged = lesson.steps.findLastIndex(({ scene }, at) => scene && at <= index);
  const step = lesson.steps[index] as Step;
  const isLast = index === lesson.steps.length - 1;
  const retry = (): void => {
    setIndex(staged);
    setAttempt(attempt + 1);
  };
  const pass = (): void => {
    if (isLast && !passed.get().includes(lesson.slug)) passed.set([...passed.get(), lesson.slug]);
  };
  const onward = isLast ? (
    <LinkButton tone="primary" href={next ? `/${next.slug}` : HOME}>
      {next ? "Next lesson" : "Finish"}
    </LinkButton>
  ) : (
    <Button tone="primary" onClick={() => setIndex(index + 1)}>
      Next
    </Button>
  );
  const again = (
    <IconButton label="Start again" onClick={retry}>
      <RotateCcw />
    </IconButton>
  );
  return (
    <Page title={lesson.title} back="/" fill actions={again}>
      <Attempt
        key={`${staged} ${attempt}`}
        scene={lesson.steps[staged]?.scene}
        step={step}
        onward={onward}
        onDone={pass}
        onRetry={retry}
      />
    </Page>
  );
}

interface AttemptProps {
  readonly scene: Step["scene"];
  readonly step: Step;
  /** The way on, once the step is done. */
  readonly onward: ReactNode;
  onDone(): void;
  onRetry(): void;
}

function Attempt({ scene, step, onward, onDone, onRetry }: AttemptProps): ReactElement {
  const [match] = useState(() => matchFor(scene));
  const table = useLocalTable(match);
  const { view } = table;
  const [guess, setGuess] = useState<boolean>();
  const isMet = useMemo(() => step.kind === "task" && step.isDone(view), [step, view]);
  const isDone = isMet || guess !== undefined;
  const isStuck = !isDone && step.kind === "task" && !hasMove(view);
  useEffect(() => (isDone ? onDone() : undefined), [isDone, onDone]);
  useEffect(() => (isMet ? play(...CHIME) : undefined), [isMet]);

  let words = isDone ? step.moral : step.words;
  if (step.kind === "question" && guess !== undefined) {
    const answer = step.answer(view);
    words = `${guess === answer ? "Right" : "Not so"}: the answer is ${answer ? "yes" : "no"}. ${step.moral}`;
  }
  const top = (
    <div className={styles.teacher} data-done={isDone || undefined}>
      <p role="status">{words}</p>
      <div className={styles.answers}>
        {isDone && onward}
        {isStuck && (
          <Button tone="primary" onClick={onRetry}>
            Try again
          </Button>
        )}
        {!isDone && step.kind === "question" && (
          <>
            <Button onClick={() => setGuess(true)}>Yes</Button>
            <Button onClick={() => setGuess(false)}>No</Button>
          </>
        )}
      </div>
    </div>
  );
  const prompt: Remark = isStuck
    ? { words: "That did not do it. Tap a piece to see why.", tone: "warn" }
    : { words: "Tap any piece on the table to see what it is doing.", tone: "plain" };
  const hint = step.kind === "task" && !isDone ? step.solution.find((action) => isStillToDo(action, view)) : undefined;
  return <Play table={table} lesson={{ top, prompt, frame: FRAME, hint }} />;
}

function hasMove(view: View): boolean {
  const canCatch = exposedPads(view).some((pad) => pad !== 0);
  return playablePieces(view, 0).length > 0 || capturesFor(view, 0).length > 0 || canCatch;
}

function isStillToDo(action: Action, view: View): boolean {
  if (action.type === "play") return playablePieces(view, 0).some(({ id }) => id === action.piece);
  return action.type !== "capture" || capturesFor(view, 0).some(({ id }) => id === action.piece);
}
