import { Worker } from "node:worker_threads";

/** The computer's addresses, likeliest first, kept up to date as a laptop moves between networks. */
export class Network {
  addresses: readonly string[] = [];
  /** Is called when the likeliest address changes. */
  onMove: (() => void) | undefined;

  /** Resolves once the addresses are known. If the thread fails, those that it last reported stand. */
  watch(report: (error: unknown) => void, file = new URL("./network.js", import.meta.url)): Promise<void> {
    const worker = new Worker(file);
    return new Promise((resolve) => {
      worker.on("error", report).on("exit", () => resolve());
      worker.on("message", (addresses: readonly string[]) => {
        const hasMoved = addresses[0] !== this.addresses[0];
        this.addresses = addresses;
        worker.unref();
        resolve();
        if (hasMoved) this.onMove?.();
      });
    });
  }
}
