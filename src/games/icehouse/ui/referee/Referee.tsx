import { Bomb, Flag, Snowflake } from "lucide-react";
import { type ReactElement, useState } from "react";
import { Button } from "../../../../ui/Button.tsx";
import { ColourMark } from "../../../../ui/ColourMark.tsx";
import { clockTime } from "../../../../ui/words.ts";
import type { Action } from "../../rules/actions.ts";
import { isRunning, playTime } from "../../rules/clock.ts";
import { Banner } from "../play/Banner.tsx";
import { Clocks } from "../play/Clocks.tsx";
import { BombDialog } from "../play/Dialogs.tsx";
import { nameOf, type Table, useTimed } from "../play/sitting.ts";
import { useNews } from "../play/useNews.ts";
import type { Desk } from "./desk.ts";
import styles from "./Referee.module.css";
import { ScoreCard } from "./ScoreCard.tsx";

/** The kit for a game with real pyramids. */
export function Referee({ table }: { readonly table: Table }): ReactElement {
  const { view, mySeats, isHost } = table;
  useNews(table);
  const sender = mySeats[0] ?? (isHost && !table.isTv ? "host" : undefined);
  const send =
    sender === undefined || view.outcome ? undefined : (action: Action): void => void table.act(sender, action);
  const isScoring = view.scoring !== null || view.outcome !== null;
  const Stage = isScoring ? ScoreCard : view.clock.runsFrom === null ? Ruling : Running;
  return (
    <div className={styles.kit}>
      <div className={styles.scroll}>
        <Stage table={table} send={send} />
      </div>
      <Banner table={table} call={undefined} />
    </div>
  );
}

function Running({ table, send }: Desk): ReactElement {
  const { view, seats } = table;
  const [isAsking, setIsAsking] = useState(false);
  const isOn = useTimed(() => isRunning(view.clock, table.now()));
  const played = useTimed(() => clockTime(playTime(view.clock, table.now())));
  return (
    <div className={styles.running} data-waiting={!isOn || undefined}>
      <div>
        <Clocks table={table} className={styles.clocks} />
        <p className={styles.played} data-alone={(view.options.timer === "off" && view.bombAt === null) || undefined}>
          <b>{played}</b> played
        </p>
      </div>
      {send && (
        <button type="button" className={styles.buzzer} disabled={!isOn} onClick={() => send({ type: "call" })}>
          <Snowflake aria-hidden />
          Icehouse!
        </button>
      )}
      <ul className={styles.players} aria-label="Players">
        {view.pads.map(({ colour, inIcehouse }, pad) => (
          <li key={colour}>
            <ColourMark colour={colour} /> {nameOf(seats, pad)}
            {inIcehouse && <Snowflake role="img" aria-label="in the icehouse" />}
          </li>
        ))}
      </ul>
      {send && (
        <div className={styles.buttons}>
          {view.options.nuclear && view.bombAt === null && (
            <Button tone="danger" onClick={() => setIsAsking(true)}>
              <Bomb aria-hidden /> Bomb
            </Button>
          )}
          <Button onClick={() => send({ type: "finish" })}>
            <Flag aria-hidden /> Finish and score
          </Button>
        </div>
      )}
      {isAsking && send && (
        <BombDialog
          seconds={view.options.bombSeconds}
          onPress={() => send({ type: "press" })}
          onClose={() => setIsAsking(false)}
        />
      )}
    </div>
  );
}

function Ruling({ table: { view, seats }, send }: Desk): ReactElement {
  const [caught, setCaught] = useState<readonly number[]>([]);
  const toggle = (pad: number): void =>
    setCaught(caught.includes(pad) ? caught.filter((other) => other !== pad) : [...caught, pad]);
  return (
    <div className={styles.sheet}>
      <h2>Icehouse! Who is caught?</h2>
      <p>The clock has stopped. Anyone with fewer than 8 pieces on their pad and no un-iced defender is caught.</p>
      {send && (
        <>
          {view.pads.map(({ colour, inIcehouse }, pad) => (
            <Button
              key={colour}
              disabled={inIcehouse}
              aria-pressed={caught.includes(pad)}
              className={styles.suspect}
              onClick={() => toggle(pad)}
            >
              <ColourMark colour={colour} /> {nameOf(seats, pad)}
              {(inIcehouse || caught.includes(pad)) && <Snowflake aria-hidden />}
            </Button>
          ))}
          <p>
            {caught.length > 0
              ? "They score 0, and their pads' pieces go to the caller."
              : "If nobody is, the caller gives a piece to an opponent."}
          </p>
          <Button tone="primary" large onClick={() => send({ type: "rule", caught: [...caught] })}>
            {caught.length > 0 ? "Caught. Play on" : "Wrong call. Play on"}
          </Button>
        </>
      )}
    </div>
  );
}
