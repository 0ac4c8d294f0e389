import { useEffect } from "react";
import { Signal, useSignal } from "./signal.ts";

const ASK_EVERY = 3000;

/** Where phones can reach the server, if that is not where this page came from. */
export const sharedAddress: Signal<string> = new Signal(
  document.querySelector<HTMLMetaElement>('meta[name="rumpus-url"]')?.content ?? "",
);

async function ask(): Promise<void> {
  const { url } = (await (await fetch("address.json")).json()) as { url?: string };
  if (url !== undefined) sharedAddress.set(url);
}

/** For a component that shows a link or a QR code: draws it again when the laptop moves to another network. */
export function useSharedAddress(): void {
  useSignal(sharedAddress);
  useEffect(() => {
    // Only a page on the laptop itself outlives such a move.
    if (!["localhost", "127.0.0.1", "[::1]"].includes(location.hostname)) return;
    const timer = setInterval(() => ask().catch(() => undefined), ASK_EVERY);
    return () => clearInterval(timer);
  }, []);
}
