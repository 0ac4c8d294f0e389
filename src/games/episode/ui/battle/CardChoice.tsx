import type { ReactElement } from "react";
import { Button } from "../../../../ui/Button.tsx";
import { needsTarget } from "../../rules/cards.ts";
import shared from "../Screen.module.css";
import { useTable } from "../table.ts";
import { cardText } from "../words.ts";
import { type Mover, useMoves } from "./mover.ts";

interface Props extends Mover {
  /** A place in the hand, or the special power. The newest card when left out. */
  readonly which?: number | "power";
  readonly isJustDrawn?: boolean;
}

/** A card or a power, with the buttons that play it. */
export function CardChoice({ which, isJustDrawn = false, ...mover }: Props): ReactElement {
  const { view, nameOf } = useTable();
  const { ship, others, isAlly, make } = useMoves(mover);
  const held = which ?? ship.cards - 1;
  const isUnseen = held !== "power" && ship.captivity !== null;
  const place = held === "power" ? ship.power : view.hands[mover.seat]?.[held];
  const card = isUnseen ? undefined : view.options.deck[place ?? -1];
  const play = held === "power" ? ({ kind: "power" } as const) : ({ kind: "card", held } as const);
  return (
    <>
      <p>
        <b>
          {card ? `${held === "power" ? "Your power: " : ""}${card.name}.` : "A card that only your captive can see."}
        </b>{" "}
        {card ? cardText(card) : "Name a ship, in case it needs one."}
      </p>
      <div className={shared.row}>
        {card && !needsTarget(card) ? (
          <Button tone="primary" onClick={() => make(play)}>
            Play {card.name}
          </Button>
        ) : (
          others.map((target) => (
            <Button key={target} tone={isAlly(target) ? "plain" : "primary"} onClick={() => make({ ...play, target })}>
              Play on {nameOf(target)}
              {isAlly(target) && " (an ally)"}
            </Button>
          ))
        )}
        {isJustDrawn && <Button onClick={() => make({ kind: "keep" })}>Keep it</Button>}
      </div>
    </>
  );
}
