import { Trash2 } from "lucide-react";
import { type ReactElement, useState } from "react";
import { TEXT_LIMIT } from "../../../kernel/typed-text.ts";
import { Button, IconButton } from "../../../ui/Button.tsx";
import { Select, TextField } from "../../../ui/fields.tsx";
import { Panel } from "../../../ui/Page.tsx";
import { announce, offerUndo } from "../../../ui/toast.tsx";
import { nameOf } from "../../rules/board.ts";
import type { Awards as Given } from "../../rules/state.ts";
import { Honours } from "../Honours.tsx";
import styles from "../parts.module.css";
import { Form } from "../parts.tsx";
import { useLatestBoard, useTournament } from "../tournament.ts";

const NOBODY = 0;

export function Awards(): ReactElement {
  const { board, act } = useTournament();
  const [entrant, setEntrant] = useState<number>();
  const [reason, setReason] = useState("");
  const [picked, setPicked] = useState<number>();
  const { coolest, mentions } = board.awards;
  const candidate = picked ?? coolest ?? NOBODY;
  const players = board.entrants
    .map(({ id, name }) => ({ value: id, label: name }))
    .sort((a, b) => a.label.localeCompare(b.label));
  const give = async (change: Partial<Given>): Promise<boolean> => {
    const isStored = await act({ type: "award", coolest, ...change, mentions: [...(change.mentions ?? mentions)] });
    if (isStored) announce("The awards are saved.");
    return isStored;
  };
  const mention = async (): Promise<void> => {
    const others = mentions.filter((other) => other.entrant !== entrant);
    if (entrant === undefined || !(await give({ mentions: [...others, { entrant, reason }] }))) return;
    setEntrant(undefined);
    setReason("");
  };
  const latest = useLatestBoard();
  const takeBack = async (given: Given["mentions"][number]): Promise<void> => {
    if (!(await give({ mentions: mentions.filter((other) => other !== given) }))) return;
    offerUndo(`Took back the mention of ${nameOf(board, given.entrant)}.`, () => {
      const now = latest().awards;
      void give({ ...now, mentions: [...now.mentions.filter((other) => other.entrant !== given.entrant), given] });
    });
  };
  return (
    <div className={styles.columns}>
      <Panel title="The referees' awards">
        <Form onSubmit={() => give({ coolest: candidate === NOBODY ? null : candidate })}>
          <Select
            label="Cooler Than Ice"
            description="For the coolest player, whatever their score. Everyone sees an award at once."
            choices={[{ value: NOBODY, label: "Nobody yet" }, ...players]}
            value={candidate}
            onChange={(id: number) => setPicked(id)}
          />
          <Button type="submit" disabled={candidate === (coolest ?? NOBODY)}>
            {candidate === NOBODY && coolest !== null ? "Take back the award" : "Give the award"}
          </Button>
        </Form>
        <Form onSubmit={mention}>
          <Select
            label="Honourable mention"
            choices={players}
            value={entrant}
            onChange={(id: number) => setEntrant(id)}
          />
          <TextField
            label="What for"
            placeholder="for perseverance"
            value={reason}
            maxLength={TEXT_LIMIT}
            onChange={setReason}
          />
          <Button type="submit" disabled={entrant === undefined}>
            Add the mention
          </Button>
        </Form>
        <ul className={styles.list}>
          {mentions.map((given) => (
            <li key={given.entrant}>
              <span className={styles.grow}>
                {nameOf(board, given.entrant)} <span className={styles.muted}>{given.reason}</span>
              </span>
              <IconButton
                label={`Take back the mention of ${nameOf(board, given.entrant)}`}
                onClick={() => takeBack(given)}
              >
                <Trash2 />
              </IconButton>
            </li>
          ))}
        </ul>
      </Panel>
      <Honours board={board} />
    </div>
  );
}
