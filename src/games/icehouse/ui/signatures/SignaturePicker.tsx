import type { ReactNode } from "react";
import type { Signature } from "../../../../pyramids/signature.ts";
import { Select } from "../../../../ui/fields.tsx";
import type { KitProps } from "../../../../ui/game-pages.ts";
import { isSame } from "../../../../ui/shelves/edits.ts";
import type { Options } from "../../rules/options.ts";
import { PIECE_COLOURS } from "../../rules/pieces.ts";
import { ORIGINALS } from "./originals.ts";
import { Portrait } from "./Portrait.tsx";
import styles from "./Signatures.module.css";
import { useSignatures } from "./useSignatures.ts";

const PLAIN = -1;

export function SignaturePicker({ options, seat, onChange }: KitProps<Options>): ReactNode {
  const { items: own = [] } = useSignatures();
  if (options.pyramids === "real") return null;
  const chosen = seat.kit as Signature | undefined;
  const isChosen = (signature: Signature): boolean => isSame(signature, chosen);
  const all = [...own, ...ORIGINALS];
  // The seat keeps its signature even if that has since been edited or deleted.
  if (chosen && !all.some(isChosen)) all.push(chosen);
  return (
    <div className={styles.picker}>
      <Select
        label="Signature"
        choices={[{ value: PLAIN, label: "Plain rows" }, ...all.map(({ name }, value) => ({ value, label: name }))]}
        value={all.findIndex(isChosen)}
        onChange={(index) => onChange(all[index])}
      />
      {chosen && (
        <Portrait signature={chosen} colour={PIECE_COLOURS.find((colour) => colour === seat.colour) ?? "red"} />
      )}
    </div>
  );
}
