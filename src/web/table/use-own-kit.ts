import { useUsualKit } from "../../ui/usual-kit.ts";
import type { Sitting } from "./sitting.ts";

interface OwnKit {
  /** Nothing, if what the profile holds is not a kit that this game would take. */
  readonly kit: unknown;
  readonly isLoaded: boolean;
  remember(kit: unknown): void;
}

/** What this person last brought to a seat in this table's game. */
export function useOwnKit({ table, game }: Sitting): OwnKit {
  const [usual, remember] = useUsualKit(table.game);
  return { kit: game.kit?.safeParse(usual).data, isLoaded: usual !== undefined, remember };
}
