import { Maximize, Rewind, Rocket, ScanFace, ScrollText, Tv } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { Button, IconButton } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { isOpenToChallenge } from "../rules/challenges.ts";
import { isProposed } from "../rules/pips.ts";
import { Fleet } from "./Fleet.tsx";
import { PipList } from "./PipList.tsx";
import { Remote } from "./Remote.tsx";
import shared from "./Screen.module.css";
import styles from "./TopBar.module.css";
import { useTable } from "./table.ts";
import { FaceClaims } from "./vcr/FaceClaims.tsx";
import { cardText, reportLine } from "./words.ts";

function Hand(): ReactNode {
  const { view, mySeats } = useTable();
  const cards = mySeats.flatMap((seat) => view.hands[seat] ?? []).flatMap((card) => view.options.deck[card] ?? []);
  return [...cards.entries()].map(([held, card]) => (
    <p key={held}>
      You hold <b>{card.name}</b>. {cardText(card)}
    </p>
  ));
}

function toggleFullScreen(button: Element): void {
  void (document.fullscreenElement
    ? document.exitFullscreen()
    : button.closest(`.${shared.screen}`)?.requestFullscreen());
}

/** A line of status, and the ways to everything that is not the main thing on the screen. */
export function TopBar({
  showsFleet,
  children,
}: {
  readonly showsFleet: boolean;
  readonly children: ReactNode;
}): ReactElement {
  const { view, crew, steward, mySeats, isTv, nameOf } = useTable();
  const [open, show] = useState<"pips" | "faces" | "fleet" | "log" | "remote">();
  const setOpen = (dialog: typeof open): void => {
    // A dialog is drawn outside the game's screen, so it would not be seen.
    if (document.fullscreenElement) void document.exitFullscreen();
    show(dialog);
  };
  const close = (): void => show(undefined);
  const holder = steward ?? (mySeats.includes(view.remote) ? view.remote : undefined);
  const { kind } = view.phase;
  const hasRemote =
    holder !== undefined &&
    (kind === "watching" || (kind === "cued" && (steward || view.source === "file" || !view.options.adverts)));
  const isDisputable = view.source !== "builtIn" && view.source !== "simulated" && isOpenToChallenge(view);
  const hasFace = crew.every((seat) => view.faceClaims.some((claim) => claim.seat === seat));
  const listsPips = isDisputable && (crew.length > 0 || (steward !== undefined && view.marks.some(isProposed)));
  return (
    <div className={styles.bar}>
      <div className={styles.status}>{children}</div>
      {view.faces > 0 && crew.length > 0 && (
        <IconButton label="Faces" tone={hasFace ? "quiet" : "primary"} onClick={() => setOpen("faces")}>
          <ScanFace />
        </IconButton>
      )}
      {listsPips && (
        <Button tone="quiet" className={styles.worded} onClick={() => setOpen("pips")}>
          <Rewind aria-hidden /> Rewind
        </Button>
      )}
      {!isTv && showsFleet && (
        <IconButton label="The ships" onClick={() => setOpen("fleet")}>
          <Rocket />
        </IconButton>
      )}
      {!isTv && !showsFleet && kind !== "cued" && (
        <IconButton label="This round so far" onClick={() => setOpen("log")}>
          <ScrollText />
        </IconButton>
      )}
      {hasRemote && (
        <IconButton label="The remote" onClick={() => setOpen("remote")}>
          <Tv />
        </IconButton>
      )}
      {isTv && (view.source === "file" || view.source === "builtIn") && document.fullscreenEnabled && (
        <IconButton label="Full screen" onClick={({ currentTarget }) => toggleFullScreen(currentTarget)}>
          <Maximize />
        </IconButton>
      )}
      {open === "faces" && <FaceClaims onClose={close} />}
      {open === "pips" && <PipList onClose={close} />}
      {open === "remote" && hasRemote && <Remote sender={holder} onClose={close} />}
      {open === "fleet" && (
        <Dialog title="The ships" wide onClose={close}>
          <div className={shared.inDialog}>
            <Fleet />
          </div>
          <Hand />
        </Dialog>
      )}
      {open === "log" && (
        <Dialog title="This round so far" onClose={close}>
          {view.reports.length === 0 && <p>Nobody has moved yet.</p>}
          {[...view.reports.entries()].map(([line, report]) => (
            <p key={line}>{reportLine(report, view, nameOf)}</p>
          ))}
          <Hand />
        </Dialog>
      )}
    </div>
  );
}
