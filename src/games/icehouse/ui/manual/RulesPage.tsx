import type { ReactElement } from "react";
import { LinkButton } from "../../../../ui/Button.tsx";
import { rooted } from "../../../../ui/base.ts";
import { Rulebook } from "../../../../ui/manual/Rulebook.tsx";
import { AUTHORS, CHAPTERS } from "./chapters.tsx";

export default function RulesPage(): ReactElement {
  return (
    <Rulebook title="The rules of Icehouse" chapters={CHAPTERS} authors={AUTHORS}>
      <p>
        Everyone plays pyramids onto one table at the same time. A standing piece defends and a lying one attacks. You
        score for defenders that survive and attacks that succeed.
      </p>
      <LinkButton href={rooted("/icehouse/lessons")} tone="primary">
        Learn by playing: ten minutes
      </LinkButton>
    </Rulebook>
  );
}
