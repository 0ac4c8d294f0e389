import type { ReactElement } from "react";
import { CARDS } from "../../catalog/cards.ts";
import { Choice } from "../../ui/fields.tsx";
import type { SittingProps } from "./sitting.ts";

const GAMES = [...CARDS].map(([value, { title }]) => ({ value, label: title }));

export function GameChoice({ sitting: { table, act } }: SittingProps): ReactElement {
  return (
    <Choice label="Game" choices={GAMES} value={table.game} onChange={(game) => act({ type: "choose-game", game })} />
  );
}
