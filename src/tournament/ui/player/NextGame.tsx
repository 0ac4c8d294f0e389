import { type ReactElement, type ReactNode, useEffect, useState } from "react";
import { Button, LinkButton } from "../../../ui/Button.tsx";
import { buzz, CHIME, play } from "../../../ui/sound.ts";
import { announce } from "../../../ui/toast.tsx";
import { listed } from "../../../ui/words.ts";
import { activeField, gameTitle, isLastPhase, namesOf, pendingGames, phaseNow, ruleNow } from "../../rules/board.ts";
import { isPlayersOwn } from "../../rules/decide.ts";
import { WIN, winsText } from "../../rules/rating.ts";
import { standingsOf } from "../../rules/standings.ts";
import type { Board, Entrant, Game } from "../../rules/state.ts";
import { useEvent } from "../event.ts";
import { PickGame } from "../PickGame.tsx";
import parts from "../parts.module.css";
import { KIND_NAMES, stageTitle } from "../phrases.ts";
import { ScoreDialog } from "../ScoreDialog.tsx";
import styles from "./Player.module.css";

function Card(props: { above: string; title: string; isCalled?: boolean; children: ReactNode }): ReactElement {
  return (
    <section className={styles.card} data-called={props.isCalled || undefined} aria-label="Your next game">
      <p className={parts.muted}>{props.above}</p>
      <h2>{props.title}</h2>
      {props.children}
    </section>
  );
}

/** What this player should do now. */
export function NextGame({ entrant: { id, name, withdrawn } }: { readonly entrant: Entrant }): ReactElement {
  const { board } = useEvent();
  const rule = ruleNow(board);
  const own = pendingGames(board).filter(({ players }) => players.includes(id));
  const game = own.find(({ call }) => call) ?? own[0];
  const above = `${name} · ${stageTitle(board)}`;
  const say = (title: string, words: string): ReactElement => (
    <Card above={above} title={title}>
      <p>{words}</p>
    </Card>
  );

  if (game) return <Seating key={game.id} game={game} self={id} name={name} />;
  if (withdrawn) return say("You have withdrawn", "Your games stand. A referee can bring you back.");
  if (!rule) return say("You are in", "When play begins, this page shows where you sit.");
  if (!activeField(board).includes(id)) {
    return board.fields.some((field) => field.includes(id))
      ? say("Thank you for playing", "You did not make the cut. You can follow the rest from here.")
      : say("You are on the list", "Ask a referee to let you into this phase.");
  }
  const ending = isLastPhase(board, phaseNow(board)) ? "crown the champion" : "make the cut";
  if (rule.kind === "seated") return say("Your games are done", `The referees ${ending} when every table is in.`);
  return <OpenPlay above={above} self={id} winsNeeded={rule.wins * WIN} />;
}

function whyWaiting(board: Board, game: Game): string {
  if (board.pace === "hold") return "The referees have paused the calling of games.";
  const before = pendingGames(board).filter((other) => other !== game && (other.call || other.round < game.round));
  const busy = game.players.filter((id) => before.some(({ players }) => players.includes(id)));
  if (busy.length > 0) return `Waiting for ${listed(namesOf(board, busy))} to finish.`;
  const isEarly = board.pace === "rounds" && before.some(({ round }) => round < game.round);
  return isEarly ? "Waiting for this round to finish." : "Waiting for a free table.";
}

function Seating({
  game,
  self,
  name,
}: {
  readonly game: Game;
  readonly self: number;
  readonly name: string;
}): ReactElement {
  const { board, act } = useEvent();
  const [isScoring, setScoring] = useState(false);
  const { call, players } = game;
  const table = call?.table.name;
  useEffect(() => {
    if (table === undefined) return;
    announce(`Your game is at ${table}.`);
    play(...CHIME);
    buzz([120, 60, 120]);
  }, [table]);

  const rule = ruleNow(board);
  const played = standingsOf(board, phaseNow(board)).find(({ entrant }) => entrant === self)?.played.length ?? 0;
  const isExtra = rule?.kind === "seated" && !game.playOff && played >= rule.games;
  const mayReport = rule?.kind === "open" && !game.playOff && call?.table.kind === "real";
  return (
    <Card above={`${name} · ${gameTitle(board, game)}`} title={table ?? "Your next game"} isCalled={call !== undefined}>
      <p>
        {call && `${KIND_NAMES[call.table.kind]}. `}With{" "}
        {listed(
          namesOf(
            board,
            players.filter((id) => id !== self),
          ),
        )}
        .
      </p>
      {isExtra && (
        <p className={parts.muted}>You make up the table for someone else: this game does not count for you.</p>
      )}
      {!call && <p className={parts.muted}>{whyWaiting(board, game)}</p>}
      {call?.room && (
        <LinkButton href={`/t/${call.room}`} tone="primary" large>
          Open my table
        </LinkButton>
      )}
      {call?.table.kind === "real" && (
        <p className={parts.muted}>Keep score there on one phone, or hand the scores to a referee.</p>
      )}
      {mayReport && <Button onClick={() => setScoring(true)}>Report the scores</Button>}
      {isPlayersOwn(game) && (
        <Button tone="quiet" onClick={() => act({ type: "call-off", game: game.id })}>
          Call this game off
        </Button>
      )}
      {isScoring && (
        <ScoreDialog
          title="The scores"
          players={players}
          onSave={(scores) => act({ type: "report", players: [...players], scores })}
          onClose={() => setScoring(false)}
        />
      )}
    </Card>
  );
}

function OpenPlay({ above, self, winsNeeded }: { above: string; self: number; winsNeeded: number }): ReactElement {
  const { board, act } = useEvent();
  const [purpose, setPurpose] = useState<"gather" | "report">();
  const wins = standingsOf(board, phaseNow(board)).find(({ entrant }) => entrant === self)?.wins ?? 0;
  const lacking = winsNeeded - wins;
  const isWaiting = board.waiting.includes(self);
  const title = lacking > 0 ? `${winsText(lacking)} ${lacking > WIN ? "wins" : "win"} to go` : "You have qualified";
  return (
    <Card above={above} title={title}>
      <p role="status">
        {isWaiting
          ? `You are number ${board.waiting.indexOf(self) + 1} of ${board.waiting.length} in the queue. Four sit down when a table is free.`
          : "Play anyone, as often as you like. Shared wins add up."}
      </p>
      <Button
        tone={isWaiting ? "plain" : "primary"}
        large
        onClick={() => act({ type: "wait", entrant: self, waiting: !isWaiting })}
      >
        {isWaiting ? "Leave the queue" : "Queue for a game"}
      </Button>
      <Button onClick={() => setPurpose("gather")}>Choose who to play</Button>
      <Button onClick={() => setPurpose("report")}>Report a finished game</Button>
      {purpose && <PickGame purpose={purpose} self={self} onClose={() => setPurpose(undefined)} />}
    </Card>
  );
}
