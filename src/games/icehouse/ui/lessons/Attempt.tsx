import { type ReactElement, type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { Button } from "../../../../ui/Button.tsx";
import { CHIME, play } from "../../../../ui/sound.ts";
import { matchFor, type Question, type Step, type Task } from "../../lessons/lesson.ts";
import type { Action } from "../../rules/actions.ts";
import { capturesFor, exposedPads, playablePieces } from "../../rules/standing.ts";
import type { View } from "../../rules/state.ts";
import type { Remark } from "../hand/Controls.tsx";
import { Play } from "../play/Play.tsx";
import type { Table } from "../play/sitting.ts";
import styles from "./Lessons.module.css";
import { useLocalTable } from "./useLocalTable.ts";

const FRAME = { x: 0, y: -5, width: 170, height: 150, facing: 90 };
const LOOK: Remark = { words: "Tap any piece on the table to see what it is doing.", tone: "plain" };

interface Props<Kind extends Step> {
  readonly step: Kind;
  /** The way on, once the step is done. */
  readonly onward: ReactNode;
  onDone(): void;
  onRetry(): void;
}

/** One go at a scene, which may last for several steps. */
export function Attempt({ scene, step, ...rest }: Props<Step> & { readonly scene: Step["scene"] }): ReactElement {
  const [match] = useState(() => matchFor(scene));
  const table = useLocalTable(match);
  if (step.kind === "question") return <Asking table={table} step={step} {...rest} />;
  return <Doing table={table} step={step} {...rest} />;
}

function Asking({ table, step, onward, onDone }: Props<Question> & { readonly table: Table }): ReactElement {
  const [guess, setGuess] = useState<boolean>();
  const isAnswered = guess !== undefined;
  const answer = step.answer(table.view);
  const reply = (yes: boolean): void => {
    setGuess(yes);
    if (yes === answer) play(...CHIME);
    onDone();
  };
  // Frost, a faint piece or the coach would give the answer away.
  const unjudged = useMemo(
    (): View => ({ ...table.view, verdicts: {}, options: { ...table.view.options, coach: false } }),
    [table.view],
  );
  const verdict = `${guess === answer ? "Right" : "Not so"}: the answer is ${answer ? "yes" : "no"}.`;
  const top = isAnswered ? (
    <Teacher words={`${verdict} ${step.moral}`} tone={guess === answer ? "good" : "warn"}>
      {onward}
    </Teacher>
  ) : (
    <Teacher words={step.words} tone="plain">
      <Button onClick={() => reply(true)}>Yes</Button>
      <Button onClick={() => reply(false)}>No</Button>
    </Teacher>
  );
  const prompt: Remark = isAnswered ? LOOK : { words: "You are the judge. Look closely, then answer.", tone: "plain" };
  return (
    <Play
      table={{ ...table, mySeats: [], view: isAnswered ? table.view : unjudged }}
      lesson={{ top, prompt, frame: FRAME, offered: [], about: isAnswered ? step.about : undefined }}
    />
  );
}

function Doing({ table, step, onward, onDone, onRetry }: Props<Task> & { readonly table: Table }): ReactElement {
  const { view } = table;
  const isDone = useMemo(() => step.isDone(view), [step, view]);
  const isStuck = !isDone && !hasMove(view);
  useEffect(() => (isDone ? onDone() : undefined), [isDone, onDone]);
  useEffect(() => (isDone ? play(...CHIME) : undefined), [isDone]);

  const top = (
    <Teacher words={isDone ? step.moral : step.words} tone={isDone ? "good" : "plain"}>
      {isDone && onward}
      {isStuck && (
        <Button tone="primary" onClick={onRetry}>
          Try again
        </Button>
      )}
    </Teacher>
  );
  const hint = isDone ? undefined : step.solution.find((action) => isStillToDo(action, view));
  const offered = step.solution.map(({ type }) => type);
  return <Play table={table} lesson={{ top, prompt: promptFor(hint, isStuck), frame: FRAME, hint, offered }} />;
}

interface TeacherProps {
  readonly words: string;
  readonly tone: Remark["tone"];
  /** Buttons. */
  readonly children: ReactNode;
}

/** New words take the focus, so that they are read out and Tab leads to their buttons. */
function Teacher({ words, tone, children }: TeacherProps): ReactElement {
  return (
    <div className={styles.teacher} data-tone={tone}>
      <Words key={words} words={words} />
      <div className={styles.answers}>{children}</div>
    </div>
  );
}

function Words({ words }: { readonly words: string }): ReactElement {
  const paragraph = useRef<HTMLParagraphElement>(null);
  useEffect(() => paragraph.current?.focus({ preventScroll: true }), []);
  return (
    <p ref={paragraph} tabIndex={-1}>
      {words}
    </p>
  );
}

function promptFor(next: Action | undefined, isStuck: boolean): Remark {
  if (isStuck) return { words: "That did not do it. Tap a piece to see why, and try again.", tone: "warn" };
  if (next?.type === "play") return { words: "Pick a piece from your pad, below.", tone: "plain" };
  if (next?.type === "capture") return { words: "A piece that is ringed in gold can be captured.", tone: "plain" };
  if (next?.type === "call") return { words: "Now press Icehouse!", tone: "good" };
  return LOOK;
}

function hasMove(view: View): boolean {
  return playablePieces(view, 0).length > 0 || capturesFor(view, 0).length > 0 || canCatch(view);
}

function canCatch(view: View): boolean {
  return exposedPads(view).some((pad) => pad !== 0);
}

function isStillToDo(action: Action, view: View): boolean {
  if (action.type === "play") return playablePieces(view, 0).some(({ id }) => id === action.piece);
  if (action.type === "call") return canCatch(view);
  return action.type === "capture" && capturesFor(view, 0).some(({ id }) => id === action.piece);
}
