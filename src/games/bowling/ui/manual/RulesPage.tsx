import type { ReactElement } from "react";
import { Rulebook } from "../../../../ui/manual/Rulebook.tsx";
import { AUTHORS, CHAPTERS } from "./chapters.tsx";

export default function RulesPage(): ReactElement {
  return (
    <Rulebook title="The rules of Venusian Bowling" chapters={CHAPTERS} authors={AUTHORS}>
      <p>Throw a die at a stash of pyramids. Bigger pins score more, and clearing them all earns a bonus.</p>
    </Rulebook>
  );
}
