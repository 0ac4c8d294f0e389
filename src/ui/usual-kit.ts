import { useShelf } from "./profile.ts";

/** What this person brings to their seat in a game: `null` for nothing, and `undefined` until it has loaded. */
export function useUsualKit(game: string): [unknown, (kit: unknown) => void] {
  const [kit, keep] = useShelf<unknown>(`kit.${game}`, null);
  return [kit, (chosen) => keep(chosen ?? null)];
}
