import { Megaphone, Pause, Undo2 } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { useNow } from "../../../../ui/hooks.ts";
import { clockTime } from "../../../../ui/words.ts";
import { filmAt } from "../../rules/film.ts";
import { anyoneAnnounces } from "../../rules/rounds.ts";
import { PAUSE_COST, shipAt } from "../../rules/ship.ts";
import { EpisodeClock, showsClock } from "../clocks.tsx";
import { Fleet } from "../Fleet.tsx";
import { TopBar } from "../TopBar.tsx";
import { useHasCome, useTable } from "../table.ts";
import { Gauges } from "./Gauges.tsx";
import { HoldButton } from "./HoldButton.tsx";
import { PipPad } from "./PipPad.tsx";
import styles from "./Watch.module.css";

const PRESS_PLAY_TIME = 1500;

function Countdown({ to }: { readonly to: number }): ReactNode {
  const { view, now, remoteHand, nameOf } = useTable();
  const left = Math.ceil((to - useNow(now, 100)) / 1000);
  const isManual = view.source === "tv";
  if (left <= 0 && !isManual) return null;
  return (
    <div className={styles.countdown} role="status" data-done={left <= 0 || undefined}>
      <b key={Math.max(0, left)}>{left > 0 ? left : "Press play"}</b>
      {isManual && left > 0 && <p>{nameOf(remoteHand)}, get ready to press play</p>}
    </div>
  );
}

function Status(): ReactElement {
  const { view, now } = useTable();
  const film = filmAt(view.clock, useNow(now, 500));
  const isTimed = view.timerDue !== null && view.timerDue < (view.duration ?? Infinity);
  return (
    <>
      <h2>{showsClock(view) ? <EpisodeClock /> : "On air"}</h2>
      <p>{isTimed ? `Round in ${clockTime(view.timerDue - film + 999)}` : `Round ${view.round + 1} is next`}</p>
    </>
  );
}

function Commercial({ seat }: { readonly seat: number }): ReactNode {
  const { view, act } = useTable();
  if (!anyoneAnnounces(view)) return null;
  return <HoldButton label="Commercial" icon={<Megaphone />} onHeld={() => act(seat, { type: "commercial" })} />;
}

function Holds({ seat }: { readonly seat: number }): ReactElement {
  const { view, crew, act } = useTable();
  return (
    <div className={styles.holds}>
      <HoldButton label="Take back" icon={<Undo2 />} onHeld={() => act(seat, { type: "takeBack" })} />
      {seat === crew[0] && <Commercial seat={seat} />}
      <HoldButton
        label="Pause"
        price={`${PAUSE_COST} pips`}
        icon={<Pause />}
        isOff={shipAt(view.ships, seat).pips < PAUSE_COST}
        onHeld={() => act(seat, { type: "pause" })}
      />
    </div>
  );
}

export function Watch({ hasPicture }: { readonly hasPicture: boolean }): ReactElement {
  const { view, crew, mySeats, now } = useTable();
  const isUnderWay = useHasCome(view.playedAt + PRESS_PLAY_TIME, now);
  const [wrecked] = crew.length === 0 ? mySeats : [];
  const top = (
    <TopBar overview={crew.length > 0 || hasPicture ? "ships" : undefined}>
      <Status />
    </TopBar>
  );
  return (
    <>
      {crew.length === 0 && hasPicture ? (
        <div className={styles.strip}>
          <Gauges />
          {top}
        </div>
      ) : (
        top
      )}
      {crew.length > 0 && (
        <div className={styles.pads} data-several={crew.length > 1 || undefined}>
          {crew.map((seat, place) => (
            <div key={seat}>
              <PipPad seat={seat} firstKey={1 + place * shipAt(view.ships, seat).characters.length} />
              <Holds seat={seat} />
            </div>
          ))}
        </div>
      )}
      {crew.length === 0 && !hasPicture && (
        <>
          <Fleet />
          <Gauges />
        </>
      )}
      {wrecked !== undefined && <Commercial seat={wrecked} />}
      {!isUnderWay && showsClock(view) && <Countdown to={view.playedAt} />}
    </>
  );
}
