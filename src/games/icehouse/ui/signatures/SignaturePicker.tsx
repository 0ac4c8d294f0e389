import type { ReactNode } from "react";
import { SIGNATURE_SHELF, type Signature } from "../../../../pyramids/signature.ts";
import { Select } from "../../../../ui/fields.tsx";
import type { KitProps } from "../../../../ui/game-pages.ts";
import { useShelf } from "../../../../ui/profile.ts";
import type { Options } from "../../rules/options.ts";
import { PIECE_COLOURS } from "../../rules/pieces.ts";
import { ORIGINALS } from "./originals.ts";
import { Portrait } from "./Portrait.tsx";
import styles from "./Signatures.module.css";

const PLAIN = -1;

export function SignaturePicker({ options, seat, onChange }: KitProps<Options>): ReactNode {
  const [own = []] = useShelf<readonly Signature[]>(SIGNATURE_SHELF, []);
  if (options.pyramids === "real") return null;
  const all = [...own, ...ORIGINALS];
  const chosen = seat.kit as Signature | undefined;
  return (
    <div className={styles.picker}>
      <Select
        label="Signature"
        choices={[{ value: PLAIN, label: "Plain rows" }, ...all.map(({ name }, value) => ({ value, label: name }))]}
        value={all.findIndex(({ name }) => name === chosen?.name)}
        onChange={(index) => onChange(all[index])}
      />
      {chosen && (
        <Portrait signature={chosen} colour={PIECE_COLOURS.find((colour) => colour === seat.colour) ?? "red"} />
      )}
    </div>
  );
}
