import { Bot, ClipboardList, Ellipsis } from "lucide-react";
import { type ReactElement, useState } from "react";
import { NAME_LIMIT, nameKey } from "../../../kernel/typed-text.ts";
import { Button, IconButton } from "../../../ui/Button.tsx";
import { TextField } from "../../../ui/fields.tsx";
import { Panel } from "../../../ui/Page.tsx";
import { counted } from "../../../ui/words.ts";
import { entrantOf, stageOf } from "../../rules/board.ts";
import type { Entrant } from "../../rules/state.ts";
import { useEvent } from "../event.ts";
import styles from "../parts.module.css";
import { Form, Share, Tag, useFirstFew } from "../parts.tsx";
import { NamesDialog } from "./NamesDialog.tsx";
import { PlayerDialog } from "./PlayerDialog.tsx";

export function AddPlayers(): ReactElement {
  const { board, act } = useEvent();
  const [name, setName] = useState("");
  const [isListing, setListing] = useState(false);
  const add = async (): Promise<void> => {
    // Cleared at once, so that the next name can be typed while this one is on its way.
    setName("");
    if (!(await act({ type: "enter", names: [name] }))) setName((typed) => typed || name);
  };
  const addBot = (): void => {
    const taken = new Set(board.entrants.map((entrant) => nameKey(entrant.name)));
    let number = 1;
    while (taken.has(nameKey(`Bot ${number}`))) number++;
    void act({ type: "enter", names: [`Bot ${number}`], bot: "regular" });
  };
  return (
    <>
      <Form className={styles.fields} onSubmit={add}>
        <TextField label="Or type a name" value={name} maxLength={NAME_LIMIT} onChange={setName} />
        <Button type="submit" disabled={name.trim() === ""}>
          Add
        </Button>
      </Form>
      <div className={styles.row}>
        <Button onClick={() => setListing(true)}>
          <ClipboardList aria-hidden /> Import a list
        </Button>
        <Button onClick={addBot}>
          <Bot aria-hidden /> Add a bot
        </Button>
      </div>
      {isListing && <NamesDialog onClose={() => setListing(false)} />}
    </>
  );
}

export function Players(): ReactElement {
  const { code, board } = useEvent();
  const [search, setSearch] = useState("");
  const [picked, setPicked] = useState(0);
  const found = board.entrants.filter(({ name }) => nameKey(name).includes(nameKey(search)));
  const [shown, more] = useFirstFew(
    found.sort((a, b) => a.name.localeCompare(b.name)),
    50,
  );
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
          <Share path={`/e/${code}`} />
          <AddPlayers />
        </Panel>
      )}
      {entrant && <PlayerDialog entrant={entrant} onClose={() => setPicked(0)} />}
    </div>
  );
}
