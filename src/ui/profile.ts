import { useEffect, useState } from "react";
import type { ProfileGame } from "../protocol/profile.ts";
import { api, toastError } from "./device.ts";
import { Signal, useSignal } from "./signal.ts";

const RETRY_MS = 3000;

/** What a profile keeps under one name. */
class Shelf {
  readonly held = new Signal<{ readonly value: unknown } | undefined>(undefined);
  private readonly path: string;
  private saving: Promise<unknown> = Promise.resolve();

  constructor(name: string) {
    this.path = `profile/shelves/${name}`;
    this.load();
  }

  /** Saves go out one at a time, so that the last one stands. */
  save(value: unknown): void {
    this.held.set({ value });
    this.saving = this.saving.then(() => api("PUT", this.path, { value })).catch(toastError);
  }

  private load(): void {
    api<{ value: unknown }>("GET", this.path).then(
      (held) => this.held.get() ?? this.held.set(held),
      () => setTimeout(() => this.load(), RETRY_MS),
    );
  }
}

const shelves = new Map<string, Shelf>();

/**
 * A JSON value that this person's profile keeps on the server, such as their racks. It is `undefined` until it
 * has loaded, so that nobody saves over a list that they have not seen.
 */
export function useShelf<Value>(name: string, empty: Value): [Value | undefined, (value: Value) => void] {
  const shelf = shelves.get(name) ?? new Shelf(name);
  shelves.set(name, shelf);
  const held = useSignal(shelf.held);
  return [held && ((held.value ?? empty) as Value), (value) => shelf.save(value)];
}

/** This profile's finished games, newest first; `undefined` until they have loaded. */
export function usePastGames(game?: string): readonly ProfileGame[] | undefined {
  const [games, setGames] = useState<readonly ProfileGame[]>();
  useEffect(() => {
    api<{ games: ProfileGame[] }>("GET", "profile/games").then((reply) => setGames(reply.games), toastError);
  }, []);
  return games?.filter((past) => game === undefined || past.game === game);
}
