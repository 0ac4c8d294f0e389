import { Printer } from "lucide-react";
import { type ReactElement, useState } from "react";
import { Button } from "../../../../ui/Button.tsx";
import { Choice, Select } from "../../../../ui/fields.tsx";
import { Page } from "../../../../ui/Page.tsx";
import { useShelf } from "../../../../ui/profile.ts";
import { type Card, STANDARD_DECK } from "../../rules/cards.ts";
import { Hull } from "../Hull.tsx";
import { cardText } from "../words.ts";
import { CharacterSheet } from "./CharacterSheet.tsx";
import { CHAPTERS } from "./chapters.ts";
import { Credits, Odds, Speeds } from "./Figures.tsx";
import styles from "./Manual.module.css";

const SHEETS = ["Character sheet", "Cards", "One-page summary"] as const;
const CARDS_A_PAGE = 9;
/** The base game, without its add-ons. */
const SUMMARISED = CHAPTERS.slice(0, 5);

function Cards({ deck }: { readonly deck: readonly Card[] }): ReactElement[] {
  const cards = [...deck.flatMap((card) => Array<Card>(card.copies).fill(card)).entries()];
  return [...Array(Math.ceil(cards.length / CARDS_A_PAGE)).keys()].map((page) => (
    <div key={page} className={`${styles.sheet} ${styles.cards}`}>
      {cards.slice(page * CARDS_A_PAGE, (page + 1) * CARDS_A_PAGE).map(([place, card]) => (
        <article key={place}>
          <h2>{card.name}</h2>
          <svg viewBox="0 0 200 124" aria-hidden="true">
            <Hull colour="white" burn={1} />
          </svg>
          <p>{cardText(card)}</p>
        </article>
      ))}
    </div>
  ));
}

function Summary(): ReactElement {
  return (
    <div className={`${styles.sheet} ${styles.summary}`}>
      <h2>The Episode Game</h2>
      {SUMMARISED.map(({ title, paragraphs }) => (
        <section key={title}>
          <h3>{title}</h3>
          {paragraphs.map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
        </section>
      ))}
      <Speeds />
      <Odds />
      <Credits />
    </div>
  );
}

export default function PrintPage(): ReactElement {
  const [sheet, setSheet] = useState<(typeof SHEETS)[number]>(SHEETS[0]);
  const [kept = []] = useShelf<readonly { name: string; value: Card[] }[]>("episode-deck", []);
  const decks = [{ name: "The standard deck", value: STANDARD_DECK }, ...kept];
  const [deck, setDeck] = useState(0);
  const deckChoices = decks.map(({ name }, value) => ({ value, label: name }));
  return (
    <Page title="Print for the Episode Game">
      <div className={styles.choices}>
        <Choice
          label="Sheet"
          choices={SHEETS.map((value) => ({ value, label: value }))}
          value={sheet}
          onChange={(picked) => setSheet(picked)}
        />
        {sheet === "Cards" && kept.length > 0 && (
          <Select<number> label="Deck" choices={deckChoices} value={deck} onChange={setDeck} />
        )}
        <Button tone="primary" onClick={() => print()}>
          <Printer aria-hidden /> Print, on A4 or Letter
        </Button>
      </div>
      {sheet === "Character sheet" && (
        <div className={styles.sheet}>
          <CharacterSheet />
        </div>
      )}
      {sheet === "Cards" && <Cards deck={decks[deck]?.value ?? STANDARD_DECK} />}
      {sheet === "One-page summary" && <Summary />}
    </Page>
  );
}
