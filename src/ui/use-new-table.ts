import { useTransition } from "react";
import { useLocation } from "wouter";
import { makeTable } from "../client/table.ts";
import { rooted } from "./base.ts";
import { device, toastError } from "./device.ts";
import type { QuickStart } from "./game-pages.ts";

/** Makes a table and goes to it: an empty one, or with a quick start, one that is ready to play. */
export function useNewTable(): { isMaking: boolean; make(game: string, quickStart?: QuickStart): void } {
  const [, navigate] = useLocation();
  const [isMaking, startMaking] = useTransition();
  const make = (game: string, quickStart?: QuickStart): void => {
    if (isMaking) return;
    const { options, bots, waits } = quickStart ?? { waits: true };
    const making = makeTable(device, { game, options, bots, startOnSitting: !waits });
    startMaking(() => making.then((code) => navigate(rooted(`/t/${code}`)), toastError));
  };
  return { isMaking, make };
}
