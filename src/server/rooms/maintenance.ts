import { RoomDamage } from "../../kernel/log.ts";
import { hasVisitors, type RoomRegistry } from "./registry.ts";

const BEAT_MS = 1000;
/** Rooms are visited in slices, so that thousands of them never hold up a move. */
const SLICES = 20;
const REPORT_MS = 5000;
const ORPHAN_MS = 7000;
const CLEARING_MS = 3_600_000;

/** Does the registry's regular rounds, and returns the function that ends them. */
export function startMaintenance(registry: RoomRegistry): () => void {
  const { store, around } = registry;
  const timers: NodeJS.Timeout[] = [];
  const every = (milliseconds: number, round: () => Promise<void> | void): void => {
    let isUnderWay = false;
    const run = async (): Promise<void> => {
      if (isUnderWay) return;
      isUnderWay = true;
      try {
        await round();
      } catch (error) {
        registry.report("", error);
      }
      isUnderWay = false;
    };
    timers.push(setInterval(run, milliseconds));
    void run();
  };

  let unbeaten = registry.rooms;
  let slice = 0;
  every(BEAT_MS / SLICES, () => {
    if (slice === 0) unbeaten = registry.rooms;
    for (const room of unbeaten.splice(0, Math.ceil(unbeaten.length / (SLICES - slice)))) room.beat();
    slice = (slice + 1) % SLICES;
  });

  every(REPORT_MS, async () => {
    registry.tidy();
    for (const room of registry.rooms) registry.announce(room);
    await reportAlive(registry);
    const since = store.log.isShared ? around.clock.now() - ORPHAN_MS : around.startedAt;
    for (const code of await store.rooms.orphans(since)) {
      await registry.room(code).catch((error: unknown) => error instanceof RoomDamage || registry.report(code, error));
    }
  });

  // Messages from other processes can be lost, so the store is asked as well.
  if (store.log.isShared) {
    every(BEAT_MS, async () => {
      const rooms = new Map(registry.rooms.map((room) => [room.code, room]));
      const heads = await store.rooms.heads([...rooms.keys()]);
      const behind = heads.filter(({ code, seq }) => (seq ?? 0) > (rooms.get(code)?.time().seq ?? 0));
      await Promise.all(behind.map(({ code }) => rooms.get(code)?.catchUp()));
    });
  }

  every(CLEARING_MS, async () => {
    await store.rooms.clearAbandoned(around.clock.now(), (codes) => registry.tidy(codes));
  });

  return () => {
    for (const timer of timers) clearInterval(timer);
  };
}

/** Marks the rooms whose clocks are running, and those that have visitors, as alive at this moment. */
export function reportAlive(registry: RoomRegistry): Promise<void> {
  // Read first: if the clock jumps after this, no room is marked with a time that it has not seen.
  const now = registry.around.clock.now();
  const alive = registry.rooms.filter((room) => room.isRunning || (hasVisitors(room) && !room.time().running));
  const codes = alive.map(({ code }) => code);
  return registry.store.rooms.reportAlive(codes, now);
}
