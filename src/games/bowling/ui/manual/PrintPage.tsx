import type { ReactElement } from "react";
import { Printables } from "../../../../ui/manual/Print.tsx";
import { RackTemplate } from "./RackTemplate.tsx";
import { ScoreSheet } from "./ScoreSheet.tsx";
import { Summary } from "./Summary.tsx";

const PAPERS = { "Score sheet": ScoreSheet, "Rack template": RackTemplate, "One-page summary": Summary };

export default function PrintPage(): ReactElement {
  return <Printables title="Print for Bowling" papers={PAPERS} />;
}
