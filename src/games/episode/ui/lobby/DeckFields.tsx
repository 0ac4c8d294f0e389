import { Check } from "lucide-react";
import type { ReactElement } from "react";
import { Button } from "../../../../ui/Button.tsx";
import { Choice, NumberField, Select, TextField } from "../../../../ui/fields.tsx";
import { type Card, type Effect, STANDARD_DECK } from "../../rules/cards.ts";
import { AREAS } from "../../rules/ship.ts";
import shared from "../Screen.module.css";
import { AREA_NAMES, capital, cardText } from "../words.ts";
import styles from "./Rows.module.css";
import { Rows } from "./Rows.tsx";

const FRESH: Readonly<Record<Effect["kind"], Effect>> = {
  energy: { kind: "energy", whom: "self", areas: ["E"], change: 2 },
  pips: { kind: "pips", whom: "self", change: 5 },
  cloak: { kind: "cloak", turns: 2 },
  rewind: { kind: "rewind", seconds: 10 },
};

const KINDS = [
  { value: "energy", label: "Change energy" },
  { value: "pips", label: "Change pips" },
  { value: "cloak", label: "Cloak" },
  { value: "rewind", label: "Rewind" },
] as const;

const WHOM = [
  { value: "self", label: "The holder" },
  { value: "target", label: "A chosen ship" },
  { value: "others", label: "Every other ship" },
  { value: "all", label: "Every ship" },
] as const;

const SECONDS = ([5, 10] as const).map((value) => ({ value, label: `${value} s` }));

function effectFields(effect: Effect, change: (effect: Effect) => void): ReactElement {
  const most = effect.kind === "pips" ? 50 : 10;
  return (
    <>
      <Select label="Effect" value={effect.kind} choices={KINDS} onChange={(kind) => change(FRESH[kind])} />
      {"whom" in effect && (
        <>
          <Select label="Of" value={effect.whom} choices={WHOM} onChange={(whom) => change({ ...effect, whom })} />
          <NumberField
            label="By"
            value={effect.change}
            min={-most}
            max={most}
            step={effect.kind === "pips" ? 1 : 0.5}
            onChange={(by) => change({ ...effect, change: by })}
          />
        </>
      )}
      {effect.kind === "energy" && (
        <div className={`${shared.row} ${styles.wide}`}>
          {AREAS.map((area) => {
            const isOn = effect.areas.includes(area);
            const areas = AREAS.filter((other) => (other === area ? !isOn : effect.areas.includes(other)));
            return (
              <Button key={area} aria-pressed={isOn} onClick={() => change({ ...effect, areas })}>
                {isOn && <Check aria-hidden />} {capital(AREA_NAMES[area])}
              </Button>
            );
          })}
        </div>
      )}
      {effect.kind === "cloak" && (
        <NumberField
          label="Turns"
          value={effect.turns}
          min={1}
          max={5}
          step={1}
          onChange={(turns) => change({ ...effect, turns })}
        />
      )}
      {effect.kind === "rewind" && (
        <Choice
          label="By"
          value={effect.seconds}
          choices={SECONDS}
          onChange={(seconds) => change({ ...effect, seconds })}
        />
      )}
    </>
  );
}

function cardFields(card: Card, change: (card: Card) => void): ReactElement {
  return (
    <details className={styles.wide}>
      <summary>
        <b>{card.name}</b> ×{card.copies} <span className={shared.hint}>{cardText(card)}</span>
      </summary>
      <div className={shared.pairs}>
        <TextField label="Name" value={card.name} maxLength={40} onChange={(name) => change({ ...card, name })} />
        <NumberField
          label="Copies"
          value={card.copies}
          min={1}
          max={9}
          step={1}
          onChange={(copies) => change({ ...card, copies })}
        />
      </div>
      <Rows
        noun="effect"
        items={card.effects}
        most={3}
        fresh={FRESH.pips}
        fields={effectFields}
        onChange={(effects) => change({ ...card, effects })}
      />
    </details>
  );
}

export function deckFields(deck: Card[], change: (deck: Card[]) => void): ReactElement {
  const fresh = { name: "New card", copies: 1, effects: [FRESH.energy] };
  return (
    <>
      <Rows noun="card" items={deck} most={40} fresh={fresh} fields={cardFields} onChange={change} />
      <div className={shared.row}>
        <Button onClick={() => change([fresh])}>Start afresh</Button>
        <Button onClick={() => change(STANDARD_DECK)}>The standard deck</Button>
      </div>
    </>
  );
}
