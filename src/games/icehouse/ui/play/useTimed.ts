import { useSyncExternalStore } from "react";

function everyTenth(changed: () => void): () => void {
  const timer = setInterval(changed, 100);
  return () => clearInterval(timer);
}

/** A plain fact that depends on the time. The component is drawn again only when it changes. */
export function useTimed<Fact extends string | number | boolean | undefined>(read: () => Fact): Fact {
  return useSyncExternalStore(everyTenth, read);
}
