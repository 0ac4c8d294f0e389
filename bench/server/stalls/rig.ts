import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import Libsql from "libsql";
import { newSecret } from "../../../src/client/secret.ts";
import { inBatches, launchRumpus, scratchFolder } from "../processes.ts";
import { joinTable } from "../tables.ts";

const HERE = "./bench/server/stalls";
/** What a request sets going may outlast its answer, and counts too. */
const AFTERMATH_MS = 150;

/** A real server with a probe on its main thread, and a second table that plays all the while. */
export class Rig {
  data = scratchFolder();
  sockets = [];

  constructor([node, ...script], rows) {
    this.program = [node, "--import", `${HERE}/probe.mjs`, ...script];
    this.rows = rows;
  }

  async start(flags = []) {
    this.server = await launchRumpus(this.program, this.data, ["--metrics", ...flags]);
    this.url = `http://127.0.0.1:${this.server.port}/`;
    this.secondTable = new Worker(`${HERE}/second-table.mjs`, { workerData: { url: this.url } });
    await once(this.secondTable, "message");
  }

  async stop() {
    for (const socket of this.sockets.splice(0)) socket.close();
    await this.secondTable.terminate();
    await this.server.stop();
  }

  /** A new process on the same store. `sql` runs in between, to make by copying what would take long to play. */
  async restart({ sql = "", flags = [] } = {}) {
    await this.stop();
    const store = this.openStore();
    store.exec(`pragma synchronous = off; ${sql}`);
    store.close();
    await this.start(flags);
  }

  openStore() {
    return new Libsql(join(this.data, "rumpus.db"));
  }

  /** Throws unless the status is the expected one, or any success, so that no figure is of the wrong thing. */
  async http(method, path, { body, secret, status } = {}) {
    const response = await fetch(this.url + path, {
      method,
      headers: secret ? { authorization: `Bearer ${secret}` } : {},
      body: typeof body === "object" ? JSON.stringify(body) : body,
    });
    const text = await response.text();
    const isExpected = status ? [status].flat().includes(response.status) : response.ok;
    if (!isExpected) throw new Error(`${method} ${path} answered ${response.status}: ${text.slice(0, 300)}`);
    return { text, json: () => JSON.parse(text) };
  }

  /** A thin client in a room. Its `act` throws on a refusal, and its `bytes` counts what it has been sent. */
  async phone(code, secret = newSecret()) {
    const phone = await joinTable(this.server.port, code, secret, { gzip: true });
    this.sockets.push(phone);
    return Object.assign(phone, { secret });
  }

  phones(code, count) {
    return inBatches(count, () => this.phone(code));
  }

  /** Does the work, and prints the longest hold of the main thread meanwhile. Returns what the work returns. */
  async measure(what, work, limit = 50) {
    await this.read();
    const value = await work();
    await sleep(AFTERMATH_MS);
    const [hold, roundTrip] = await this.read();
    this.rows.push({ what, hold, limit });
    const figures = [hold, limit, roundTrip].map((figure) => figure.toFixed(0).padStart(6)).join(" ");
    console.log(`${figures}  ${hold > limit ? "OVER " : ""}${what}`);
    return value;
  }

  async read() {
    this.secondTable.postMessage("report");
    const [[roundTrip], { longest }] = await Promise.all([once(this.secondTable, "message"), this.server.askProbe()]);
    return [longest, roundTrip];
  }
}
