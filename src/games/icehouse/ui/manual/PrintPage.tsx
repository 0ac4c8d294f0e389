import type { ReactElement } from "react";
import { Printables } from "../../../../ui/manual/Print.tsx";
import { StashPads } from "./StashPads.tsx";
import { Summary } from "./Summary.tsx";

const PAPERS = { "One-page summary": Summary, "Stash pads": StashPads };

export default function PrintPage(): ReactElement {
  return <Printables title="Print for Icehouse" papers={PAPERS} />;
}
