import { Play, Timer, Undo2 } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { Button, LinkButton } from "../../../ui/Button.tsx";
import { Confirm } from "../../../ui/Dialog.tsx";
import { Choice } from "../../../ui/fields.tsx";
import { Panel } from "../../../ui/Page.tsx";
import { counted } from "../../../ui/words.ts";
import { gamesOf, isLastPhase, isValid, pendingGames, phaseNow, stageOf } from "../../rules/board.ts";
import type { Phase } from "../../rules/format.ts";
import { SMALLEST_TABLE } from "../../rules/seating/sizes.ts";
import { placesOf } from "../../rules/standings.ts";
import { PACES, type Pace } from "../../rules/state.ts";
import { readyToStart } from "../../rules/wall-clock.ts";
import { ClockFace } from "../ClockFace.tsx";
import { useEvent } from "../event.ts";
import { Honours } from "../Honours.tsx";
import parts from "../parts.module.css";
import { describePhase } from "../phrases.ts";
import { StandingsPanel } from "../StandingsPanel.tsx";
import { AddPlayers } from "./AddPlayers.tsx";
import { Alerts } from "./Alerts.tsx";
import { CutDialog } from "./CutDialog.tsx";
import styles from "./Desk.module.css";
import { Finish } from "./Finish.tsx";
import { Queue } from "./Queue.tsx";
import { Tables } from "./Tables.tsx";

const PACE_NAMES: Readonly<Record<Pace, string>> = {
  flow: "As tables come free",
  rounds: "A round at a time",
  hold: "Hold",
};

/** What the organiser does next, and the room as it is now. */
export function Run(): ReactElement {
  const { code, board } = useEvent();
  const stage = stageOf(board);
  const rule = board.format.phases[phaseNow(board)];
  const steps = ["Sign-up", ...board.format.phases.map(({ name }) => name), "Champion"];
  const step = stage === "over" ? steps.length - 1 : board.fields.length;
  return (
    <>
      <ol className={styles.steps} aria-label="Progress">
        {[...steps.entries()].map(([place, name]) => (
          <li key={place} aria-current={place === step ? "step" : undefined} data-past={place < step || undefined}>
            {name}
          </li>
        ))}
      </ol>
      <Alerts />
      {stage === "sign-up" && <SigningUp />}
      {stage === "playing" && rule && (
        <>
          <Playing rule={rule} />
          <Tables />
          <Queue />
        </>
      )}
      {stage === "over" && (
        <>
          <Honours board={board} />
          <div className={parts.row}>
            <LinkButton href={`/e/${code}/desk/awards`}>Give the awards</LinkButton>
            <LinkButton href={`/events?after=${code}`}>Start the next event of the series</LinkButton>
            <Reopen />
          </div>
        </>
      )}
      <StandingsPanel />
    </>
  );
}

function SigningUp(): ReactElement {
  const { board, act } = useEvent();
  const players = board.entrants.filter(({ withdrawn }) => !withdrawn);
  const isEnough = players.length >= SMALLEST_TABLE;
  return (
    <div className={parts.columns}>
      <Panel title="Players sign up here">
        <AddPlayers />
      </Panel>
      <Panel title={`${counted(players.length, "player")} so far`}>
        <p className={parts.names}>{players.map(({ name }) => name).join(", ")}</p>
        {isEnough ? <Finish /> : <p className={parts.muted}>It takes {SMALLEST_TABLE} to begin.</p>}
        <Button tone="primary" large disabled={!isEnough} onClick={() => act({ type: "begin" })}>
          <Play aria-hidden /> Begin {board.format.phases[0]?.name}
        </Button>
        <p className={parts.muted}>Latecomers can still join after that.</p>
      </Panel>
    </div>
  );
}

function Playing({ rule }: { readonly rule: Phase }): ReactElement {
  const { board, act } = useEvent();
  const [cutting, setCutting] = useState<number>();
  const phase = phaseNow(board);
  const played = gamesOf(board, phase).filter(isValid).length;
  const left = pendingGames(board).length;
  const isDone = rule.kind === "seated" && left === 0;
  const progress =
    rule.kind === "open"
      ? `${counted(played, "game")} played, and ${placesOf(board, phase)} qualified`
      : `${played} of ${counted(played + left, "game")} played`;
  // Open play has no rounds, but the choice may have been made before it began.
  const paces = PACES.filter((pace) => pace !== "rounds" || rule.kind === "seated" || board.pace === pace);
  const ending = isLastPhase(board, phase) ? "Crown the champion" : "Make the cut";
  const early = rule.kind === "open" ? `Close ${rule.name}` : `End ${rule.name} early`;
  return (
    <Panel title={`${rule.name}: ${progress}`}>
      <p className={parts.muted}>{describePhase(board.format, rule)}</p>
      <Finish />
      {!isDone && (
        <Choice
          label="Call players"
          choices={paces.map((value) => ({ value, label: PACE_NAMES[value] }))}
          value={board.pace}
          onChange={(pace) => act({ type: "set", settings: { pace } })}
        />
      )}
      <div className={parts.row}>
        <OneClock />
        <Button tone={isDone ? "primary" : "plain"} large={isDone} onClick={() => setCutting(phase)}>
          {isDone ? ending : early}
        </Button>
        {!gamesOf(board, phase).some(({ status }) => status === "done") && <Reopen />}
      </div>
      {cutting === phase && <CutDialog rule={rule} onClose={() => setCutting(undefined)} />}
    </Panel>
  );
}

function OneClock(): ReactNode {
  const { board, act } = useEvent();
  const ready = readyToStart(board).length;
  if (board.clock) {
    return (
      <>
        <ClockFace clock={board.clock} />
        <Button onClick={() => act({ type: "clear-clock" })}>Clear the clock</Button>
      </>
    );
  }
  if (ready === 0) return null;
  return (
    <Button onClick={() => act({ type: "start-clock" })}>
      <Timer aria-hidden /> {ready > 1 ? `Start ${ready} tables on one clock` : "Start the clock"}
    </Button>
  );
}

function Reopen(): ReactElement {
  const { board, act } = useEvent();
  const [isAsking, setAsking] = useState(false);
  const phase = phaseNow(board);
  const isOver = stageOf(board) === "over";
  const label = `Back to ${board.format.phases[isOver ? phase : phase - 1]?.name ?? "sign-up"}`;
  return (
    <>
      <Button tone="quiet" onClick={() => setAsking(true)}>
        <Undo2 aria-hidden /> {label}
      </Button>
      {isAsking && (
        <Confirm
          title={`${label}?`}
          confirm="Go back"
          onConfirm={() => act({ type: "reopen", phase })}
          onClose={() => setAsking(false)}
        >
          {isOver
            ? "Nobody is champion until you crown one again."
            : "This phase's seating is dropped, and any game under way is called off."}
        </Confirm>
      )}
    </>
  );
}
