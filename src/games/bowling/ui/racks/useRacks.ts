import { useMemo } from "react";
import { SIGNATURE_SHELF, signatureSchema } from "../../../../pyramids/signature.ts";
import { useShelf } from "../../../../ui/profile.ts";
import { isSameLayout, type Rack } from "../../rules/pins.ts";

const RACK_SHELF = "racks";
export const MOST_RACKS = 24;

interface Racks {
  readonly mine: readonly Rack[];
  readonly signatures: readonly Rack[];
  /** Absent until the profile has loaded. */
  readonly keep: ((racks: readonly Rack[]) => void) | undefined;
}

function racksIn(shelved: unknown): Rack[] {
  return Array.isArray(shelved) ? shelved.flatMap((rack) => signatureSchema.safeParse(rack).data ?? []) : [];
}

export function useRacks(): Racks {
  const [racks, keep] = useShelf<unknown>(RACK_SHELF, null);
  const [signatures] = useShelf<unknown>(SIGNATURE_SHELF, null);
  return {
    mine: useMemo(() => racksIn(racks), [racks]),
    signatures: useMemo(() => racksIn(signatures), [signatures]),
    keep: racks === undefined ? undefined : keep,
  };
}

export function isSameRack(a: Rack, b: Rack): boolean {
  return a.name === b.name && isSameLayout(a, b);
}
