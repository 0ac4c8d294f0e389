import { type ReactElement, useState } from "react";
import { Select } from "../../../../ui/fields.tsx";
import { Paper, PrintControls } from "../../../../ui/manual/Print.tsx";
import { useShelf } from "../../../../ui/profile.ts";
import { type Card, STANDARD_DECK } from "../../rules/cards.ts";
import { cardText } from "../words.ts";
import { CardPicture } from "./CardPicture.tsx";
import styles from "./Manual.module.css";

const CARDS_A_PAGE = 9;

/** The standard deck, or one that this profile keeps, to cut out. */
export function Cards(): ReactElement {
  const [kept = []] = useShelf<readonly { name: string; value: Card[] }[]>("episode-deck", []);
  const [chosen, choose] = useState(0);
  const decks = [{ name: "The standard deck", value: STANDARD_DECK }, ...kept];
  const choices = decks.map(({ name }, value) => ({ value, label: name }));
  const deck = decks[chosen]?.value ?? STANDARD_DECK;
  const cards = [...deck.flatMap((card) => Array<Card>(card.copies).fill(card)).entries()];
  const pages = [...Array(Math.ceil(cards.length / CARDS_A_PAGE)).keys()];
  return (
    <>
      {kept.length > 0 && (
        <PrintControls>
          <Select<number> label="Deck" choices={choices} value={chosen} onChange={choose} />
        </PrintControls>
      )}
      {pages.map((page) => (
        <Paper key={page} trueSize>
          <div className={styles.cards}>
            {cards.slice(page * CARDS_A_PAGE, (page + 1) * CARDS_A_PAGE).map(([place, card]) => (
              <section key={place}>
                <h2>{card.name}</h2>
                {card.effects[0] && <CardPicture effect={card.effects[0]} />}
                <p>{cardText(card)}</p>
              </section>
            ))}
          </div>
        </Paper>
      ))}
    </>
  );
}
