import type { ReactElement } from "react";
import { Figure, FigureRow } from "../../../../ui/manual/Figure.tsx";
import { numberText } from "../../../../ui/words.ts";
import { STANDARD_DECK } from "../../rules/cards.ts";
import { hitChance } from "../../rules/odds.ts";
import { optionsSchema } from "../../rules/options.ts";
import { FACES, type Ship, shipAt, speedOf } from "../../rules/ship.ts";
import { start } from "../../rules/start.ts";
import { ShipDrawing } from "../ShipDrawing.tsx";
import { cardText, percent, speedName } from "../words.ts";
import styles from "./Manual.module.css";

const SHIP: Ship = {
  ...shipAt(start(optionsSchema.parse({}), [{ name: "", colour: "cyan" }]).ships, 0),
  energy: { P: 4, E: 2.5, S1: 6, S2: 0 },
  pips: 60,
};

export function ShipFigure(): ReactElement {
  return (
    <FigureRow>
      <Figure caption="12½ energy. With one shield left, it can still defend.">
        <ShipDrawing ship={SHIP} colour="cyan" owner="A ship" />
      </Figure>
    </FigureRow>
  );
}

export function Speeds(): ReactElement {
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          <th>Pips from</th>
          <th>Speed</th>
          <th>Damage and repair</th>
        </tr>
      </thead>
      <tbody>
        {[0, 5, 10, 20, 90, 100].map((pips) => (
          <tr key={pips}>
            <td>{pips}</td>
            <td>{pips === 20 ? `${speedName(pips)}, and so on` : speedName(pips)}</td>
            <td>{numberText(speedOf(pips))}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Odds(): ReactElement {
  const withSkill = (skill: number): Ship => ({
    ...SHIP,
    skills: { torpedoes: skill, shields: skill, engineering: skill },
  });
  return (
    <table className={styles.table}>
      <caption>The chance of a hit: Torpedoes down the side, Shields along the top</caption>
      <thead>
        <tr>
          <td />
          {FACES.map((shields) => (
            <th key={shields} scope="col">
              {shields}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {FACES.map((torpedoes) => (
          <tr key={torpedoes}>
            <th scope="row">{torpedoes}</th>
            {FACES.map((shields) => (
              <td key={shields}>{percent(hitChance(withSkill(torpedoes), withSkill(shields)))}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function DeckList(): ReactElement {
  return (
    <ul>
      {STANDARD_DECK.map((card) => (
        <li key={card.name}>
          <b>{card.name}</b> (×{card.copies}). {cardText(card)}
        </li>
      ))}
    </ul>
  );
}
