import { Router } from "express";
import type { Door } from "../door.ts";
import type { Hall, Waker } from "../hall.ts";

/** By kind of room. */
export const EVENT_WAKERS: Readonly<Record<string, Waker>> = {};

/** Mounted under `/api`. */
export function eventRoutes(_hall: Hall, _door: Door): Router {
  return Router();
}
