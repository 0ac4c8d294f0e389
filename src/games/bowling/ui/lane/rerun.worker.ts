import "../../../../ui/polyfills.ts";
import type { PastThrow } from "../../rules/state.ts";

// Not awaited here: a message that came while this module waited for the engine would be lost.
const engine = import("../../physics/rerun.ts").catch(() => undefined);

addEventListener("message", async ({ data }: MessageEvent<PastThrow>) => {
  postMessage(await engine.then((loaded) => loaded?.rerun(data)).catch(() => undefined));
});
