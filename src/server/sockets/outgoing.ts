import { gzipSync } from "node:zlib";
import type { ToClient, Update } from "../../protocol/messages.ts";

/** Higher levels take twice the time for a tenth less. */
const GZIP_LEVEL = 3;

/** A message for any number of clients. It is encoded when it is first sent, and only then. */
export class Outgoing {
  readonly content: ToClient;
  private text: string | undefined;
  private zipped: Buffer | undefined;

  constructor(content: ToClient) {
    this.content = content;
  }

  encode(): string {
    this.text ??= JSON.stringify(this.content);
    return this.text;
  }

  /** As a list of one, which is how a WebSocket carries it. */
  gzip(): Buffer {
    this.zipped ??= gzipSync(`[${this.encode()}]`, { level: GZIP_LEVEL });
    return this.zipped;
  }
}

/** A room hands one update to all who see the same, in a single pass, so these are soon of no more use. */
let shared = new Map<Update, Outgoing>();

export function outgoingUpdate(update: Update): Outgoing {
  if (shared.size === 0) queueMicrotask(forgetShared);
  const outgoing = shared.get(update) ?? new Outgoing({ name: "update", message: update });
  shared.set(update, outgoing);
  return outgoing;
}

function forgetShared(): void {
  shared = new Map();
}
