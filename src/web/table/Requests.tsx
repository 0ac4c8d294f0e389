import { Hourglass } from "lucide-react";
import { type ReactElement, type ReactNode, useEffect, useState } from "react";
import type { TableView, Tiding } from "../../protocol/table-view.ts";
import { Button } from "../../ui/Button.tsx";
import { ColourMark } from "../../ui/ColourMark.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { localSignal } from "../../ui/local.ts";
import { useSignal } from "../../ui/signal.ts";
import { CHIME, play } from "../../ui/sound.ts";
import { claimable, hostName, type SittingProps } from "./sitting.ts";
import styles from "./TablePage.module.css";

/** The last tiding that this device has put away. */
const putAway = localSignal("tiding", "");

/** The asker's side of a request, from the offer to its answer. */
export function Asking({ sitting }: SittingProps): ReactElement {
  return (
    <div role="status">
      <AskingStep sitting={sitting} />
    </div>
  );
}

function AskingStep({ sitting }: SittingProps): ReactElement {
  const { table, act } = sitting;
  const { isAsking, tiding } = table.you;
  const tidingKey = `${table.code} ${tiding?.id}`;
  const isRead = useSignal(putAway) === tidingKey;
  if (isAsking) {
    return (
      <div className={styles.request}>
        <Hourglass aria-hidden />
        <p>
          Waiting for {hostName(table)} to agree…
          {whyLong(table)}
        </p>
        <Button onClick={() => act({ type: "withdraw" })}>Cancel</Button>
      </div>
    );
  }
  if (tiding && !isRead) {
    return (
      <div className={styles.request}>
        <p>{wordsOf(tiding, table)}</p>
        <Button onClick={() => putAway.set(tidingKey)}>OK</Button>
      </div>
    );
  }
  return <Offer sitting={sitting} />;
}

function whyLong({ seats }: TableView): string {
  const hosts = seats.filter(({ isHost }) => isHost);
  if (hosts.length === 0 || hosts.some(({ present }) => present)) return "";
  const hasStandIn = seats.some(({ present, bot }) => present && !bot);
  return hasStandIn ? " They are away. After a minute, another player can answer." : " They are away.";
}

function wordsOf({ type, name }: Tiding, table: TableView): string {
  const host = table.fixture ? "The referee" : "The host";
  if (type === "removed") return `${host} has removed ${name} from the table.`;
  return type === "refused" ? `${host} said no.` : "Nobody answered in time. You can ask again.";
}

/** Someone who arrives at a game with an empty seat may well be its player. The lobby's list has its own offer. */
function Offer({ sitting }: SittingProps): ReactNode {
  const { table, act } = sitting;
  const [answer, setAnswer] = useState<"choosing" | "watching">();
  const seats = claimable(sitting);
  const [first, second] = seats;
  const hasPart = table.you.seats.length > 0 || table.you.lent.length > 0 || table.you.isHost;
  if (!first || hasPart || table.phase === "lobby" || table.isCalledOff || answer === "watching") return null;
  const ask = (seatId: number): void => {
    void act({ type: "ask-seat", seatId });
    setAnswer(undefined);
  };
  return (
    <div className={styles.request}>
      <p>{second ? "Were you playing here?" : `Are you ${first.name}?`}</p>
      <Button tone="primary" onClick={() => (second ? setAnswer("choosing") : ask(first.id))}>
        That's me
      </Button>
      <Button onClick={() => setAnswer("watching")}>No</Button>
      {answer === "choosing" && (
        <Dialog title="Who are you?" onClose={() => setAnswer(undefined)}>
          {seats.map(({ id, name, colour }) => (
            <Button key={id} large onClick={() => ask(id)}>
              <ColourMark colour={colour} /> {name}
            </Button>
          ))}
        </Dialog>
      )}
    </div>
  );
}

/** The host's side: the oldest request, over whatever else is open. */
export function HostsAnswer({ sitting: { table, act } }: SittingProps): ReactNode {
  const [request] = table.you.requests;
  const id = request?.id;
  useEffect(() => {
    if (id !== undefined) play(...CHIME);
  }, [id]);
  if (!request) return null;

  const name = table.seats.find((seat) => seat.id === request.seatId)?.name ?? "a player who has left";
  const isTv = request.seatId === undefined;
  const answer = async (grant: boolean): Promise<void> => {
    const refusal = await act({ type: "answer", request: request.id, grant });
    // Its player has come back or gone, and the question must not stay in the host's way.
    const isMoot = refusal?.code === "seat-in-use" || refusal?.code === "no-such-seat";
    if (isMoot) await answer(false);
  };
  const actions = (
    <>
      <Button onClick={() => answer(false)}>Refuse</Button>
      <Button tone="primary" onClick={() => answer(true)}>
        Allow
      </Button>
    </>
  );
  return (
    <Dialog key={id} title={isTv ? "Pair a TV?" : `Is this ${name}?`} actions={actions}>
      <p>
        {isTv
          ? "A TV asks to be paired, so that it can play video for the table."
          : "A new device asks for that seat. It will see all that the seat can see."}
      </p>
    </Dialog>
  );
}
