import type { ReactElement } from "react";
import { Printables } from "../../../../ui/manual/Print.tsx";
import { Cards } from "./Cards.tsx";
import { CharacterSheet } from "./CharacterSheet.tsx";
import { Summary } from "./Summary.tsx";

const PAPERS = { "Character sheet": CharacterSheet, Cards, "One-page summary": Summary };

export default function PrintPage(): ReactElement {
  return <Printables title="Print for the Episode Game" papers={PAPERS} />;
}
