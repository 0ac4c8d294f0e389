import { Ellipsis } from "lucide-react";
import { type ReactElement, useState } from "react";
import { nameKey } from "../../../kernel/typed-text.ts";
import { IconButton } from "../../../ui/Button.tsx";
import { TextField } from "../../../ui/fields.tsx";
import { Panel } from "../../../ui/Page.tsx";
import { counted } from "../../../ui/words.ts";
import { entrantOf, stageOf } from "../../rules/board.ts";
import type { Entrant } from "../../rules/state.ts";
import styles from "../parts.module.css";
import { Tag, useFirstFew } from "../parts.tsx";
import { useTournament } from "../tournament.ts";
import { AddPlayers } from "./AddPlayers.tsx";
import { PlayerDialog } from "./PlayerDialog.tsx";

export function Players(): ReactElement {
  const { board } = useTournament();
  const [search, setSearch] = useState("");
  const [picked, setPicked] = useState(0);
  const found = board.entrants.filter(({ name }) => nameKey(name).includes(nameKey(search)));
  found.sort((a, b) => a.name.localeCompare(b.name));
  const [shown, more] = useFirstFew(found, 50);
  const entrant = entrantOf(board, picked);
  const row = ({ id, name, bot, claimed, withdrawn }: Entrant): ReactElement => (
    <li key={id}>
      <span className={styles.grow}>
        {name}
        {(bot || !claimed) && <Tag>{bot ? "bot" : "no phone"}</Tag>}
        {withdrawn && <Tag>withdrew</Tag>}
        {board.fields.at(-1)?.includes(id) === false && <Tag>not in this phase</Tag>}
      </span>
      <IconButton label={`More for ${name}`} onClick={() => setPicked(id)}>
        <Ellipsis />
      </IconButton>
    </li>
  );
  return (
    <div className={styles.columns}>
      <Panel title={counted(board.entrants.length, "player")}>
        <TextField label="Find a player" value={search} onChange={setSearch} />
        <ul className={styles.list}>{shown.map(row)}</ul>
        {more}
      </Panel>
      {stageOf(board) !== "over" && (
        <Panel title="Sign up, or claim a typed name">
          <AddPlayers />
        </Panel>
      )}
      {entrant && <PlayerDialog entrant={entrant} onClose={() => setPicked(0)} />}
    </div>
  );
}
