import { hasVisitors, type RoomRegistry } from "./registry.ts";

const BEAT_MS = 1000;
/** Rooms are visited in slices, so that thousands of them never hold up a move. */
const SLICES = 20;
const REPORT_MS = 5000;
const ORPHAN_MS = 7000;
const CLEARING_MS = 3_600_000;

/** Does a registry's regular rounds, and returns the function that ends them. */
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
    const running = registry.rooms.filter((room) => room.isRunning || (hasVisitors(room) && !room.time().running));
    for (const room of registry.rooms) registry.announce(room);
    const now = around.clock.now();
    await store.rooms.reportAlive(
      running.map(({ code }) => code),
      now,
    );
    const since = store.log.isShared ? now - ORPHAN_MS : around.startedAt;
    for (const code of await store.rooms.orphans(since)) await registry.room(code);
  });

  // Word from other processes can be lost, so the store is asked as well.
  if (store.log.isShared) {
    every(BEAT_MS, async () => {
      const rooms = new Map(registry.rooms.map((room) => [room.code, room]));
      const heads = await store.rooms.heads([...rooms.keys()]);
      const behind = heads.filter(({ code, seq }) => (seq ?? 0) > (rooms.get(code)?.time().seq ?? 0));
      await Promise.all(behind.map(({ code }) => rooms.get(code)?.catchUp()));
    });
  }

  every(CLEARING_MS, async () => registry.tidy(await store.rooms.clearAbandoned(around.clock.now())));

  return () => {
    for (const timer of timers) clearInterval(timer);
  };
}
