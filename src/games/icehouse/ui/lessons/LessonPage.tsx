import { RotateCcw } from "lucide-react";
import { type ReactElement, useState } from "react";
import { Button, IconButton, LinkButton } from "../../../../ui/Button.tsx";
import { Page } from "../../../../ui/Page.tsx";
import { useNewTable } from "../../../../ui/use-new-table.ts";
import type { Lesson, Step } from "../../lessons/lesson.ts";
import { PLAY_NOW } from "../play-now.ts";
import { passed } from "./passed.ts";
import { StepScreen } from "./StepScreen.tsx";

interface Props {
  readonly lesson: Lesson;
  readonly next: Lesson | undefined;
}

export function LessonPage({ lesson, next }: Props): ReactElement {
  const [index, setIndex] = useState(0);
  const [attempt, setAttempt] = useState(0);
  const isLast = index === lesson.steps.length - 1;
  const retry = (): void => setAttempt(attempt + 1);
  const pass = (): void => {
    if (isLast && !passed.get().includes(lesson.slug)) passed.set([...passed.get(), lesson.slug]);
  };
  const nextStep = (
    <Button tone="primary" onClick={() => setIndex(index + 1)}>
      Next
    </Button>
  );
  const nextLesson = next && (
    <LinkButton tone="primary" href={`/${next.slug}`}>
      Next lesson
    </LinkButton>
  );
  const again = (
    <IconButton label="Start again" onClick={retry}>
      <RotateCcw />
    </IconButton>
  );
  return (
    <Page title={lesson.title} up="/" fill actions={again}>
      <StepScreen
        key={`${index} ${attempt}`}
        step={lesson.steps[index] as Step}
        onward={isLast ? (nextLesson ?? <PlayNow />) : nextStep}
        onDone={pass}
        onRetry={retry}
      />
    </Page>
  );
}

/** The course ends in the home page's coached game. */
function PlayNow(): ReactElement {
  const { make, isMaking } = useNewTable();
  return (
    <Button tone="primary" disabled={isMaking} onClick={() => make("icehouse", PLAY_NOW)}>
      {PLAY_NOW.label}
    </Button>
  );
}
