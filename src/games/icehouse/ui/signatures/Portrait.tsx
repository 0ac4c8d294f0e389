import type { ReactElement } from "react";
import type { Signature } from "../../../../pyramids/signature.ts";
import type { PieceColour } from "../../rules/pieces.ts";
import { Mat, SignatureOnPad } from "../draw/StashPad.tsx";
import styles from "./Signatures.module.css";

export function Portrait({ signature, colour }: { signature: Signature; colour: PieceColour }): ReactElement {
  return (
    <svg viewBox="-86 -52 172 104" className={styles.portrait} role="img" aria-label={`${signature.name}, on a pad`}>
      <Mat colour={colour} />
      <SignatureOnPad signature={signature} colour={colour} />
    </svg>
  );
}
