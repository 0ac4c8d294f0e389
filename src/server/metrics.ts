import { Router } from "express";
import { Counter, collectDefaultMetrics, Gauge, Registry } from "prom-client";
import type { Server } from "socket.io";
import type { Hall } from "./hall.ts";

export function metricsRoutes(hall: Hall, io: Server): Router {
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
  gauge("rumpus_rooms_awake", "Tables and events in this process's memory", () => hall.rooms.length);
  gauge("rumpus_connections", "Open sockets", () => io.engine.clientsCount);
  counter("rumpus_entries_total", "Log entries that this process has stored", () => hall.counts.entries);
  counter("rumpus_faults_total", "Store errors, failed jobs and stopped tables", () => hall.counts.faults);

  return Router().get("/metrics", async (_request, response) => {
    response.type(register.contentType).send(await register.metrics());
  });
}
