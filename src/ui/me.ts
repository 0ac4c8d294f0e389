import type { Colour } from "../kernel/seats.ts";
import { useShelf } from "./profile.ts";

/** How this person last sat down. */
export interface Me {
  readonly name: string;
  readonly colour?: Colour | undefined;
}

const NOBODY: Me = { name: "" };

export function useMe(): [Me | undefined, (me: Me) => void] {
  return useShelf("me", NOBODY);
}
