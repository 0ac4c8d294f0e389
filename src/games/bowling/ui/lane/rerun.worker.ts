import type { PastThrow } from "../../rules/state.ts";

// The engine is imported late: a message that came while this module waited for it would be lost.
addEventListener("message", async ({ data }: MessageEvent<PastThrow>) => {
  const film = await import("../../physics/rerun.ts").then(({ rerun }) => rerun(data)).catch(() => undefined);
  postMessage(film);
});
