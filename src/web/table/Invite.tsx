import { Copy, Tv } from "lucide-react";
import type { ReactElement } from "react";
import { Button } from "../../ui/Button.tsx";
import { BASE } from "../../ui/base.ts";
import { copyText, shareableUrl } from "../../ui/links.ts";
import { Qr } from "../../ui/Qr.tsx";
import styles from "./Lobby.module.css";

/** The server's address as one would type it. */
export function spokenAddress(): string {
  return shareableUrl("").replace(/^https?:\/\/|\/$/g, "");
}

export function Invite({ code }: { readonly code: string }): ReactElement {
  const url = shareableUrl(`t/${code}`);
  return (
    <div className={styles.invite}>
      <Qr url={url} />
      <p>
        Scan this, or go to <b>{spokenAddress()}</b> and type <strong>{code}</strong>
      </p>
      <div className={styles.buttons}>
        <Button onClick={() => copyText(url)}>
          <Copy aria-hidden /> Copy link
        </Button>
        <Button onClick={() => window.open(`${BASE}/t/${code}/tv`)}>
          <Tv aria-hidden /> TV view
        </Button>
      </div>
    </div>
  );
}
