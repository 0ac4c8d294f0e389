import { Flag, KeyRound, Maximize, Pause, Play, SkipForward, Tv, Undo2 } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { TableAction } from "../../protocol/schemas.ts";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { Confirm, Dialog } from "../../ui/Dialog.tsx";
import { Switch } from "../../ui/fields.tsx";
import { OptionsSummary } from "../../ui/OptionsSummary.tsx";
import { RulesButton } from "./RulesButton.tsx";
import { SeatList } from "./SeatList.tsx";
import { mayPair, type SittingProps } from "./sitting.ts";
import styles from "./TablePage.module.css";

export function TableMenu({ sitting, onClose }: SittingProps & { onClose(): void }): ReactElement {
  const { table, game, pages, isTv, act } = sitting;
  const { you, phase, pause } = table;
  const [isEnding, setEnding] = useState(false);
  const doing = (action: TableAction) => (): void => {
    void act(action);
    onClose();
  };

  if (isEnding && phase === "playing") {
    const move = pages.endAction?.(table.play);
    // A paused game takes no move.
    const opensCard = move !== undefined && !pause;
    const ending: TableAction = opensCard
      ? { type: "play", match: table.match, as: "host", move }
      : { type: "use-power", power: "stop" };
    return (
      <Confirm title="End the game?" confirm="End it" onConfirm={() => act(ending)} onClose={onClose}>
        {opensCard
          ? "Play stops, and you enter the scores next."
          : "It is scored as it stands, and the result counts. If nobody has scored, there is no result."}
      </Confirm>
    );
  }
  return (
    <Dialog title={`Table ${table.code}`} onClose={onClose}>
      {you.isHost && phase === "playing" && (
        <div className={styles.menu}>
          {pause?.reason === "host" && !pause.resuming ? (
            <Button onClick={doing({ type: "resume" })}>
              <Play aria-hidden /> Resume
            </Button>
          ) : (
            <Button onClick={doing({ type: "pause" })}>
              <Pause aria-hidden /> Pause game
            </Button>
          )}
          <Button disabled={!you.powers.includes("undo")} onClick={doing({ type: "use-power", power: "undo" })}>
            <Undo2 aria-hidden /> Undo
          </Button>
          <Button disabled={!you.powers.includes("skip")} onClick={doing({ type: "use-power", power: "skip" })}>
            <SkipForward aria-hidden /> Skip turn
          </Button>
          <Button tone="danger" onClick={() => setEnding(true)}>
            <Flag aria-hidden /> End game
          </Button>
        </div>
      )}
      {phase !== "lobby" && <SeatList sitting={sitting} />}
      {you.isHost && (
        <Switch
          label="Lock the table"
          description="Nobody new can sit down or ask for a seat."
          value={table.locked}
          onChange={(locked) => act({ type: "lock", locked })}
        />
      )}
      <div className={styles.menu}>
        <RulesButton game={table.game} />
        <LinkButton href={isTv ? `/t/${table.code}` : `/t/${table.code}/tv`}>
          <Tv aria-hidden /> {isTv ? "Leave TV view" : "Make this the TV"}
        </LinkButton>
        {mayPair(sitting) && <Button onClick={doing({ type: "ask-pair" })}>Pair this TV</Button>}
        {document.fullscreenEnabled && (
          <Button onClick={() => document.documentElement.requestFullscreen().finally(onClose)}>
            <Maximize aria-hidden /> Full screen
          </Button>
        )}
        {you.isOwner && !you.isHost && (
          <Button onClick={doing({ type: "recover" })}>
            <KeyRound aria-hidden /> Become host
          </Button>
        )}
      </div>
      {phase !== "lobby" && (
        <>
          <h3 className={styles.heading}>Options</h3>
          <OptionsSummary schema={game.options} values={table.options} />
        </>
      )}
    </Dialog>
  );
}
