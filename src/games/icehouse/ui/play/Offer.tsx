import type { ReactNode } from "react";
import { Button } from "../../../../ui/Button.tsx";
import cards from "../board/Card.module.css";
import { offerInWords } from "./news.ts";
import type { Sitting, Table } from "./sitting.ts";

/** Somebody would like to stop. It does not cover the table, since play goes on. */
export function Offer({ table }: Pick<Sitting, "table">): ReactNode {
  const { view, seats, mySeats } = table;
  const { offer } = view;
  const [first] = mySeats;
  if (!offer || view.outcome || first === undefined) return null;
  const isAgreed = mySeats.every((seat) => offer.seats.includes(seat));
  return (
    <section className={cards.card} data-top="" aria-label="An offer to end the game">
      <p>{isAgreed ? "Waiting for the others to agree." : offerInWords(offer.seats, seats)}</p>
      {!isAgreed && <Button onClick={() => agreeToEnd(table)}>Agree</Button>}
      <Button onClick={() => table.act(first, { type: "agree", agreed: false })}>Play on</Button>
    </section>
  );
}

export function agreeToEnd({ mySeats, act }: Table): void {
  for (const seat of mySeats) void act(seat, { type: "agree", agreed: true }, { quiet: true });
}
