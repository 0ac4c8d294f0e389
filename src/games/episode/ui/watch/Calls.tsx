import { Megaphone, Pause, Undo2 } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { Button } from "../../../../ui/Button.tsx";
import { ColourMark } from "../../../../ui/ColourMark.tsx";
import { Dialog } from "../../../../ui/Dialog.tsx";
import type { Action } from "../../rules/actions.ts";
import { countsShots, triggersOf } from "../../rules/options.ts";
import { mayFire } from "../../rules/pips.ts";
import { anyoneAnnounces } from "../../rules/rounds.ts";
import { PAUSE_COST, shipAt } from "../../rules/ship.ts";
import { answerPip } from "../sounds.ts";
import { TallyButton } from "../TallyButton.tsx";
import { useTable } from "../table.ts";
import styles from "./Calls.module.css";
import { HoldButton } from "./HoldButton.tsx";

interface Call {
  readonly action: Action;
  /** The seats of this device that may make it. */
  readonly callers: readonly number[];
  /** Asked when there are several. */
  readonly question: string;
}

interface Props {
  onCall(call: Call): void;
}

function Triggers({ onCall }: Props): ReactNode {
  const { view, options, crew } = useTable();
  const buttons = triggersOf(options).flatMap((trigger, place) => {
    const callers = crew.filter((seat) => mayFire(options, shipAt(view.ships, seat), trigger));
    if (callers.length === 0) return [];
    const call: Call = { action: { type: "trigger", trigger: place }, callers, question: `${trigger.name}: whose?` };
    return (
      <TallyButton key={`${place} ${trigger.name}`} onClick={() => onCall(call)}>
        {trigger.name} <b>+{trigger.worth}</b>
      </TallyButton>
    );
  });
  if (buttons.length === 0) return null;
  return (
    <div className={styles.triggers} data-alone={!countsShots(options) || undefined}>
      {buttons}
    </div>
  );
}

export function Commercial({ seat }: { readonly seat: number }): ReactNode {
  const { view, act } = useTable();
  if (!anyoneAnnounces(view)) return null;
  return <HoldButton label="Commercial" icon={<Megaphone />} onHeld={() => act(seat, { type: "commercial" })} />;
}

function Holds({ onCall }: Props): ReactElement {
  const { view, crew } = useTable();
  const takeBack: Call = { action: { type: "takeBack" }, callers: crew, question: "Who takes back a pip?" };
  const pause: Call = { action: { type: "pause" }, callers: crew, question: "Who calls Pause?" };
  const canPay = crew.some((seat) => shipAt(view.ships, seat).pips >= PAUSE_COST);
  return (
    <div className={styles.holds}>
      <HoldButton label="Take back" icon={<Undo2 />} onHeld={() => onCall(takeBack)} />
      <Commercial seat={crew[0] ?? 0} />
      <HoldButton
        label="Pause"
        price={`${PAUSE_COST} pips`}
        icon={<Pause />}
        whyNot={canPay ? undefined : `It takes ${PAUSE_COST} pips to call Pause.`}
        onHeld={() => onCall(pause)}
      />
    </div>
  );
}

/** All that a player does while watching, besides pips. A shared device has one set, so that every pad stays in view. */
export function Calls(): ReactElement {
  const { view, nameOf, colourOf, act } = useTable();
  const [asked, setAsked] = useState<Call>();
  const make = (seat: number, action: Action): void => {
    if (action.type === "trigger") answerPip(shipAt(view.ships, seat).pips);
    void act(seat, action);
    setAsked(undefined);
  };
  const call = (made: Call): void => {
    const [only, another] = made.callers;
    if (only !== undefined && another === undefined) make(only, made.action);
    else setAsked(made);
  };
  return (
    <>
      <Triggers onCall={call} />
      <Holds onCall={call} />
      {asked && (
        <Dialog title={asked.question} onClose={() => setAsked(undefined)}>
          <div className={styles.callers}>
            {asked.callers.map((seat) => (
              <Button key={seat} onClick={() => make(seat, asked.action)}>
                <ColourMark colour={colourOf(seat)} /> <bdi>{nameOf(seat)}</bdi>
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
