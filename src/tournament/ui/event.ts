import { createContext, useContext } from "react";
import type { AnyGame } from "../../kernel/game.ts";
import type { ActionOf, EventRequest } from "../rules/actions.ts";
import type { EventView } from "../rules/view.ts";

export type LoadGame = (id: string) => Promise<AnyGame | undefined>;

export interface LiveEvent extends EventView {
  readonly code: string;
  /** The server's time, in milliseconds since 1970. */
  now(): number;
  /** True once the action is stored. A refusal is shown in words. */
  act(action: EventRequest): Promise<boolean>;
  readonly loadGame: LoadGame;
}

export const EventContext = createContext<LiveEvent | undefined>(undefined);

export function useEvent(): LiveEvent {
  const event = useContext(EventContext);
  if (!event) throw new Error("this component belongs inside an EventRoom");
  return event;
}

/** Changes some of the event's settings. */
export function useSet(): (settings: ActionOf<"set">["settings"]) => Promise<boolean> {
  const { act } = useEvent();
  return (settings) => act({ type: "set", settings });
}
