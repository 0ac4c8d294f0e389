import type { ReactNode } from "react";
import { LinkButton } from "../../../../ui/Button.tsx";
import { rooted } from "../../../../ui/base.ts";
import { analysisPath } from "../../position/link.ts";
import type { View } from "../../rules/state.ts";

export function AnalysisLink({ view: { options, table } }: { readonly view: View }): ReactNode {
  if (options.pyramids === "real") return null;
  return (
    <LinkButton href={rooted(analysisPath({ walls: options.walls, pieces: table }))}>
      Open on the analysis board
    </LinkButton>
  );
}
