import type { Seat } from "../../../kernel/seats.ts";
import type { GamePages } from "../../../ui/game-pages.ts";
import { listed } from "../../../ui/words.ts";
import type { Action } from "../rules/actions.ts";
import type { Notice } from "../rules/events.ts";
import type { Options } from "../rules/options.ts";
import { SHOWING } from "../rules/playback.ts";
import { sumOf } from "../rules/ship.ts";
import type { View } from "../rules/view.ts";
import { explain } from "./explain.ts";
import { MoreOptions } from "./lobby/MoreOptions.tsx";
import { Screen } from "./Screen.tsx";

function verdict({ phase }: View, seats: readonly Seat[]): string | undefined {
  if (phase.kind !== "over") return undefined;
  const winners = listed(phase.winners.map((seat) => seats[seat]?.name ?? ""));
  const win = `${winners} ${phase.winners.length === 1 ? "wins" : "win"}`;
  return {
    lastShip: `${win}, in the last ship flying`,
    lastTeam: `${win}, as the last team flying`,
    draw: `No ship is left, so ${winners} draw`,
    captor: `${win}, with every other ship captive`,
    mostEnergy: `${win}, with the most energy`,
  }[phase.ending];
}

function turningPoint(notice: Notice, seats: readonly Seat[]): string | undefined {
  const name = (seat: number): string => seats[seat]?.name ?? "";
  if (notice.type === "destroyed") return `${name(notice.seat)} is destroyed`;
  if (notice.type === "surrendered") return `${name(notice.seat)} surrenders to ${name(notice.captor)}`;
  return notice.type === "freed" && notice.rebelled ? `${name(notice.seat)} rebels` : undefined;
}

const pages: GamePages<Options, Action, View, Notice> = {
  Screen,
  explain,
  MoreOptions,
  presets: [
    { name: "Classic", description: "One character each, and dice alone.", options: {} },
    {
      name: "Fast",
      description: "Two characters each, no hopeless skills and extra energy.",
      options: { twoCharacters: true, rerollOnes: true, extraEnergy: true },
    },
    {
      name: "All add-ons",
      description: "Cards, special powers and takeovers.",
      options: { rerollOnes: true, extraEnergy: true, cards: true, powers: true, takeovers: true },
    },
  ],
  pairsTv: true,
  scoreUnit: "energy",
  verdict,
  scoresOf: ({ ships }) => ships.map(({ energy }) => sumOf(energy)),
  turningPoint,
  isStillShowing: ({ stirredAt }, now) => now < stirredAt + SHOWING,
};

export default pages;
