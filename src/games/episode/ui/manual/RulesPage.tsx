import type { ReactElement } from "react";
import { Rulebook } from "../../../../ui/manual/Rulebook.tsx";
import { AUTHORS, CHAPTERS } from "./chapters.tsx";

export default function RulesPage(): ReactElement {
  return (
    <Rulebook title="The rules of the Episode Game" chapters={CHAPTERS} authors={AUTHORS}>
      <p>
        Back a character, and watch the show. The more they are on screen, the harder your starship hits when the show
        stops.
      </p>
    </Rulebook>
  );
}
