import { Router } from "express";
import { Counter, collectDefaultMetrics, Gauge, Registry } from "prom-client";
import type { RoomRegistry } from "../rooms/registry.ts";
import type { Sessions } from "../sockets/sessions.ts";

export function metricsRoutes(registry: RoomRegistry, sessions: Sessions): Router {
  const register = new Registry();
  const registers = [register];
  collectDefaultMetrics({ register });
  const gauge = (name: string, help: string, read: () => number): Gauge =>
    new Gauge({
      name,
      help,
      registers,
      collect() {
        this.set(read());
      },
    });
  const counter = (name: string, help: string, read: () => number): Counter =>
    new Counter({
      name,
      help,
      registers,
      collect() {
        this.reset();
        this.inc(read());
      },
    });
  gauge("rumpus_rooms_awake", "Tables and events in this process's memory", () => registry.rooms.length);
  gauge("rumpus_connections", "Open sockets", () => sessions.count);
  counter("rumpus_entries_total", "Log entries that this process has stored", () => registry.counts.entries);
  counter("rumpus_faults_total", "Store errors, failed jobs and stopped tables", () => registry.counts.faults);

  return Router().get("/metrics", async (_request, response) => {
    response.type(register.contentType).send(await register.metrics());
  });
}
