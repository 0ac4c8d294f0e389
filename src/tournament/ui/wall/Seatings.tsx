import type { ReactElement } from "react";
import { isLastPhase, namesOf, pendingGames, phaseNow, ruleNow } from "../../rules/board.ts";
import { FULL_TABLE } from "../../rules/seating/sizes.ts";
import type { Board, Game } from "../../rules/state.ts";
import { longMark } from "../phrases.ts";
import { useTournament } from "../tournament.ts";
import { Paged } from "./Paged.tsx";
import styles from "./Wall.module.css";

/** In rem, as Wall.module.css sets them. */
const GAME_ROW = 3.2;
const CROWDED_ROW = 7.2;
/** In letters: what fits a row at its usual size, and at a smaller one. */
const LONG_NAMES = 56;
const CROWDED_NAMES = 96;

interface Line {
  readonly id: number;
  readonly label: string;
  readonly players: readonly number[];
}

/** The queued games that are the very next for all of their players. */
function nextGames(pending: readonly Game[]): Game[] {
  const next: Game[] = [];
  const named = new Set<number>();
  for (const game of pending.filter(({ call }) => !call)) {
    if (game.players.every((id) => !named.has(id))) next.push(game);
    for (const id of game.players) named.add(id);
  }
  return next;
}

function whyNoGames(board: Board): string {
  if (ruleNow(board)?.kind === "seated" && pendingGames(board).length === 0) {
    const ending = isLastPhase(board, phaseNow(board)) ? "crown the champion" : "make the cut";
    return `Every game is in. The referees ${ending} next.`;
  }
  return board.pace === "hold" ? "Play is on hold." : "No games just now.";
}

export function Seatings(): ReactElement {
  const { board } = useTournament();
  const pending = pendingGames(board);
  const place = ({ call }: Game): number => board.tables.findIndex(({ name }) => name === call?.table.name);
  const seated = pending.filter(({ call }) => call).sort((a, b) => place(a) - place(b));
  const next = nextGames(pending);
  const label = ({ round, playOff }: Game): string => (playOff ? "Play-off" : round > 0 ? `Round ${round}` : "Next");
  const queue = Array.from({ length: Math.ceil(board.waiting.length / FULL_TABLE) }, (_, four) => ({
    id: -four,
    label: "In the queue",
    players: board.waiting.slice(four * FULL_TABLE, (four + 1) * FULL_TABLE),
  }));
  const isOpen = ruleNow(board)?.kind === "open";
  return (
    <div className={styles.side}>
      <Games
        title="At the tables"
        lines={seated.map((game) => ({ ...game, label: game.call?.table.name ?? "" }))}
        ifNone={whyNoGames(board)}
      />
      <Games
        title="Next to play"
        lines={[...next.map((game) => ({ ...game, label: label(game) })), ...queue]}
        ifNone={isOpen ? "Queue for a game on your phone, or at the desk." : "No more games to call in this phase."}
      />
    </div>
  );
}

function Games({ title, lines, ifNone }: { title: string; lines: readonly Line[]; ifNone: string }): ReactElement {
  const { board } = useTournament();
  const isCrowded = lines.some(
    ({ label, players }) => longMark(label) || namesOf(board, players).join().length > CROWDED_NAMES,
  );
  const row = ({ id, label, players }: Line): ReactElement => {
    // A line breaks between names, and not inside one.
    const names = namesOf(board, players)
      .map((name) => name.replaceAll(" ", "\u00a0"))
      .join(isCrowded ? "\n" : "\u00a0· ");
    return (
      <li key={id} data-crowded={isCrowded || undefined}>
        <strong>{label}</strong>
        <span data-long={names.length > LONG_NAMES || undefined}>{names}</span>
      </li>
    );
  };
  return (
    <Paged title={title} items={lines} fit={(height) => Math.floor(height / (isCrowded ? CROWDED_ROW : GAME_ROW))}>
      {(page) =>
        page.length > 0 ? <ul className={styles.games}>{page.map(row)}</ul> : <p className={styles.quiet}>{ifNone}</p>
      }
    </Paged>
  );
}
