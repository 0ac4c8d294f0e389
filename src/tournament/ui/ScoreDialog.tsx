import { Snowflake } from "lucide-react";
import { type ReactElement, type ReactNode, useEffect, useId, useState } from "react";
import { Button, IconButton } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import fields from "../../ui/fields.module.css";
import { announce } from "../../ui/toast.tsx";
import { listed } from "../../ui/words.ts";
import { nameOf, namesOf } from "../rules/board.ts";
import { contestOf } from "../rules/contests.ts";
import { topScore } from "../rules/format.ts";
import { type Score, shareWin } from "../rules/rating.ts";
import type { Board } from "../rules/state.ts";
import { Form } from "./parts.tsx";
import styles from "./ScoreDialog.module.css";
import { useTournament } from "./tournament.ts";

interface Props {
  readonly title: string;
  readonly players: readonly number[];
  readonly scores?: readonly Score[] | undefined;
  /** Goes under the scores. */
  readonly children?: ReactNode;
  /** True once it is stored. */
  onSave(scores: Score[]): Promise<boolean>;
  onClose(): void;
}

function read(text: string, board: Board): Score | undefined {
  if (contestOf(board.game).knockOut && /^i(ce?)?$/i.test(text.trim())) return "ice";
  return /^\d+$/.test(text.trim()) && Number(text) <= topScore(board) ? Number(text) : undefined;
}

function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

function outcome(board: Board, players: readonly number[], scores: readonly Score[]): string {
  if (players.length === 1) return "This game came from a scoreboard, and keeps its mark.";
  const wins = shareWin(scores);
  const winners = namesOf(board, players).filter((_, seat) => wins[seat]);
  if (winners.length === 0) return "Nobody wins, so this game is played again.";
  return winners.length === 1 ? `${winners[0]} wins.` : `${listed(winners)} share the win.`;
}

/** One game's scores, typed in. It says who wins before anything is saved. */
export function ScoreDialog({ title, players, scores, children, onSave, onClose }: Props): ReactElement {
  const { board } = useTournament();
  const form = useId();
  const [opening] = useState(players.map((_, seat) => String(scores?.[seat] ?? "")));
  const [texts, setTexts] = useState(opening);
  const [isSaving, setSaving] = useState(false);
  const typed = texts.map((text) => read(text, board));
  const whole = typed.filter((score) => score !== undefined);
  const isWhole = whole.length === players.length;
  const { knockOut } = contestOf(board.game);
  const hint = `Give each player a score from 0 to ${topScore(board)}${knockOut ? `, or mark them as ${knockOut.phrase}` : ""}.`;

  const [first] = namesOf(board, players);
  // Orca does not name a field that has the focus as its dialog opens.
  useEffect(() => announce(`${first}'s score comes first.`), [first]);

  const save = async (): Promise<void> => {
    if (!isWhole || isSaving) return;
    setSaving(true);
    if (await onSave(whole)) onClose();
    else setSaving(false);
  };
  const button = (
    <Button tone="primary" type="submit" form={form} disabled={!isWhole || isSaving}>
      Save the result
    </Button>
  );
  return (
    <Dialog title={title} unsaved={String(texts) !== String(opening)} onClose={onClose} actions={button}>
      <Form id={form} onSubmit={save}>
        {players.map((id, seat) => (
          <div key={id} className={styles.seat}>
            <label htmlFor={`${form}-${id}`}>{nameOf(board, id)}</label>
            <input
              id={`${form}-${id}`}
              className={fields.input}
              inputMode="numeric"
              autoComplete="off"
              autoFocus={seat === 0}
              value={texts[seat]}
              aria-invalid={texts[seat] !== "" && typed[seat] === undefined}
              onFocus={(event) => event.target.select()}
              onChange={(event) => setTexts(texts.with(seat, event.target.value))}
            />
            {knockOut && (
              // A keyboard types "i" instead, so that Tab goes straight to the next score.
              <IconButton
                tone="plain"
                tabIndex={-1}
                label={`${capitalised(knockOut.phrase)} (type i): ${nameOf(board, id)}`}
                aria-pressed={typed[seat] === "ice"}
                onClick={() => setTexts(texts.with(seat, typed[seat] === "ice" ? "" : "ice"))}
              >
                <Snowflake />
              </IconButton>
            )}
          </div>
        ))}
        <p className={styles.outcome} role="status">
          {isWhole ? outcome(board, players, whole) : hint}
        </p>
        {children}
      </Form>
    </Dialog>
  );
}
