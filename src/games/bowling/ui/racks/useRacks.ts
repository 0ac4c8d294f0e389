import { SIGNATURE_SHELF, signatureSchema } from "../../../../pyramids/signature.ts";
import { type ShelfItems, useShelfItems } from "../../../../ui/profile.ts";
import { isSameLayout, type Rack } from "../../rules/pins.ts";

const RACK_SHELF = "racks";
export const MOST_RACKS = 24;

interface Racks {
  readonly shelf: ShelfItems<Rack>;
  readonly mine: readonly Rack[];
  readonly signatures: readonly Rack[];
}

export function useRacks(): Racks {
  const shelf = useShelfItems<Rack>(RACK_SHELF, { most: MOST_RACKS, schema: signatureSchema });
  const signatures = useShelfItems<Rack>(SIGNATURE_SHELF, { schema: signatureSchema });
  return { shelf, mine: shelf.items ?? [], signatures: signatures.items ?? [] };
}

export function isSameRack(a: Rack, b: Rack): boolean {
  return a.name === b.name && isSameLayout(a, b);
}
