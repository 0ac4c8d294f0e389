import { SIGNATURE_SHELF, type Signature, signatureSchema } from "../../../../pyramids/signature.ts";
import { type ShelfItems, useShelfItems } from "../../../../ui/profile.ts";
import { isSame, underFreeName } from "../../../../ui/shelves/edits.ts";
import { useUsualKit } from "../../../../ui/usual-kit.ts";

const MOST = 30;

interface Signatures extends ShelfItems<Signature> {
  isInUse(signature: Signature): boolean;
  choose(signature: Signature | undefined): void;
}

/** This profile's signatures, and the one that it brings to a seat, which follows when that is edited or deleted. */
export function useSignatures(): Signatures {
  const shelf = useShelfItems<Signature>(SIGNATURE_SHELF, { most: MOST, schema: signatureSchema });
  const [chosen, choose] = useUsualKit("icehouse");
  const isInUse = (signature: Signature): boolean => isSame(signature, chosen);
  return {
    ...shelf,
    isInUse,
    choose,
    async save(signature, replacing) {
      const others = (shelf.items ?? []).filter((other) => !isSame(other, replacing));
      const isKept = await shelf.save(signature, replacing);
      const takesOver = replacing ? isInUse(replacing) : chosen === null;
      if (isKept && takesOver) choose(underFreeName(signature, others));
      return isKept;
    },
    remove(signature) {
      shelf.remove(signature);
      if (isInUse(signature)) choose(undefined);
    },
  };
}
