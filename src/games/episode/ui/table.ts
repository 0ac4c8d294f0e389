import { createContext, useContext, useEffect, useState } from "react";
import type { Colour } from "../../../kernel/seats.ts";
import type { ScreenProps, Sender } from "../../../ui/game-pages.ts";
import type { Action } from "../rules/actions.ts";
import type { Notice } from "../rules/events.ts";
import type { Options } from "../rules/options.ts";
import { remoteHand } from "../rules/playback.ts";
import { isAlive, shipAt } from "../rules/ship.ts";
import type { View } from "../rules/view.ts";

export type TableProps = ScreenProps<Options, Action, View, Notice>;

export interface Table extends TableProps {
  /** How this device acts for the whole table, if it may. */
  readonly hostOrScreen: "host" | "screen" | undefined;
  /** This device's seats whose ships are alive. */
  readonly crew: readonly number[];
  /** Whom this device acts as, where anybody may. */
  readonly anyone: Sender | undefined;
  /** The person who is told to pause and to play a real TV. */
  readonly remoteHand: number;
  nameOf(seat: number): string;
  colourOf(seat: number): Colour;
}

/** These mean nothing a second time, so a second tap while the first is on its way is dropped and not refused. */
const MADE_ONCE: ReadonlySet<Action["type"]> = new Set([
  "rollUp",
  "ready",
  "vote",
  "breakTie",
  "play",
  "playOn",
  "finish",
  "move",
  "die",
  "answer",
  "rebel",
]);

function isOnItsWay({ pending }: TableProps, as: Sender, { type }: Action): boolean {
  return MADE_ONCE.has(type) && pending.some((sent) => sent.as === as && sent.action.type === type);
}

export function tableFrom(props: TableProps): Table {
  const hostOrScreen = props.isHost ? "host" : props.isPaired ? "screen" : undefined;
  return {
    ...props,
    act: async (as, action, how) => (isOnItsWay(props, as, action) ? undefined : props.act(as, action, how)),
    hostOrScreen,
    crew: props.mySeats.filter((seat) => isAlive(shipAt(props.view.ships, seat))),
    anyone: props.mySeats[0] ?? hostOrScreen,
    remoteHand: remoteHand(props.view, props.seats),
    nameOf: (seat) => props.seats[seat]?.name ?? "",
    colourOf: (seat) => props.seats[seat]?.colour ?? "white",
  };
}

export const TableContext = createContext<Table | undefined>(undefined);

export function useTable(): Table {
  const table = useContext(TableContext);
  if (!table) throw new Error("this is drawn outside the Episode Game's screen");
  return table;
}

/** Whether a moment of game time has come. It draws again when it does. */
export function useHasCome(at: number, now: () => number): boolean {
  const [, setBeat] = useState(0);
  const hasCome = now() >= at;
  useEffect(() => {
    if (hasCome) return;
    const timer = setTimeout(() => setBeat((beat) => beat + 1), Math.min(1000, Math.max(20, at - now())));
    return () => clearTimeout(timer);
  });
  return hasCome;
}

/** False for a while after `value` changes. */
export function useHasSettled(value: unknown, milliseconds: number): boolean {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), milliseconds);
    return () => clearTimeout(timer);
  }, [value, milliseconds]);
  return settled === value;
}
