import { Ellipsis } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { Button, IconButton } from "../../../ui/Button.tsx";
import { Select } from "../../../ui/fields.tsx";
import { useNow } from "../../../ui/hooks.ts";
import { Panel } from "../../../ui/Page.tsx";
import { clockTime, listed } from "../../../ui/words.ts";
import { activeField, gameTitle, nameOf, namesOf, pendingGames, ruleNow } from "../../rules/board.ts";
import { freeTables } from "../../rules/calling.ts";
import type { Call, Game } from "../../rules/state.ts";
import { useEvent } from "../event.ts";
import { PickGame } from "../PickGame.tsx";
import parts from "../parts.module.css";
import { useFirstFew } from "../parts.tsx";
import { KIND_NAMES } from "../phrases.ts";
import styles from "./Desk.module.css";
import { useGameDialogs } from "./GameDialogs.tsx";

export function Tables(): ReactElement {
  const { board } = useEvent();
  const { dialog, score, manage } = useGameDialogs();
  const seated = pendingGames(board).filter(({ call }) => call);
  const free = freeTables(board);
  const isQueue = pendingGames(board).length > seated.length;
  // A table that was taken off the list stays until its game is in.
  const listedNames = board.tables.map(({ name }) => name);
  const names = new Set([...listedNames, ...seated.map(({ call }) => call?.table.name ?? "")]);
  const card = (name: string): ReactElement => {
    const game = seated.find(({ call }) => call?.table.name === name);
    const kind = (game?.call?.table ?? free.find((table) => table.name === name))?.kind ?? "real";
    return (
      <li key={name} className={styles.table} data-free={!game || undefined} aria-label={name}>
        <h3>{name}</h3>
        <p className={parts.muted}>
          {KIND_NAMES[kind]} · {game?.call ? <Since call={game.call} /> : "free"}
          <br />
          {game
            ? gameTitle(board, game)
            : kind === "screen" && isQueue && "It takes a game whose players all have phones."}
        </p>
        {game && (
          <>
            <ul>
              {game.players.map((id) => (
                <li key={id}>{nameOf(board, id)}</li>
              ))}
            </ul>
            <div className={parts.row}>
              <Button onClick={() => score(game)}>Enter scores</Button>
              <IconButton label={`More for ${name}`} onClick={() => manage(game)}>
                <Ellipsis />
              </IconButton>
            </div>
          </>
        )}
      </li>
    );
  };
  return (
    <Panel title="Tables">
      <ul className={parts.cards}>{[...names].map(card)}</ul>
      {dialog}
    </Panel>
  );
}

function Since({ call: { startedAt } }: { readonly call: Call }): ReactNode {
  const now = useNow(useEvent().now, 1000);
  return startedAt === undefined ? "seated" : `playing ${clockTime(now - startedAt)}`;
}

export function Queue(): ReactNode {
  const { board } = useEvent();
  const { dialog, manage } = useGameDialogs();
  const [games, more] = useFirstFew(
    pendingGames(board).filter(({ call }) => !call),
    6,
  );
  const isOpen = ruleNow(board)?.kind === "open";
  if (games.length === 0 && !isOpen) return null;
  const row = (game: Game): ReactElement => (
    <li key={game.id}>
      <span className={parts.grow}>{listed(namesOf(board, game.players))}</span>
      <span className={parts.muted}>{gameTitle(board, game)}</span>
      <IconButton label={`More for game ${game.id}`} onClick={() => manage(game)}>
        <Ellipsis />
      </IconButton>
    </li>
  );
  return (
    <Panel title="Waiting for a table">
      {games.length > 0 && <ul className={parts.list}>{games.map(row)}</ul>}
      {more}
      {isOpen && <OpenQueue />}
      {dialog}
    </Panel>
  );
}

/** The desk queues, seats and reports for players who have no phone. */
function OpenQueue(): ReactElement {
  const { board, act } = useEvent();
  const [purpose, setPurpose] = useState<"gather" | "report">();
  const busy = new Set([...board.waiting, ...pendingGames(board).flatMap(({ players }) => players)]);
  const idle = activeField(board)
    .filter((id) => !busy.has(id))
    .map((value) => ({ value, label: nameOf(board, value) }))
    .sort((a, b) => a.label.localeCompare(b.label));
  return (
    <>
      <div className={parts.row}>
        <p className={parts.muted}>
          {board.waiting.length > 0 ? "In the queue (tap to take out):" : "Nobody is in the queue."}
        </p>
        {board.waiting.map((entrant) => (
          <Button key={entrant} onClick={() => act({ type: "wait", entrant, waiting: false })}>
            {nameOf(board, entrant)}
          </Button>
        ))}
      </div>
      <div className={parts.fields}>
        <Select
          label="Put in the queue"
          choices={idle}
          value={undefined}
          onChange={(entrant: number) => act({ type: "wait", entrant, waiting: true })}
        />
        <Button onClick={() => setPurpose("gather")}>Start a game</Button>
        <Button onClick={() => setPurpose("report")}>Report a game</Button>
      </div>
      {purpose && <PickGame purpose={purpose} onClose={() => setPurpose(undefined)} />}
    </>
  );
}
