import { localSignal } from "../../../../ui/local.ts";
import type { Signal } from "../../../../ui/signal.ts";

/** The slugs of the lessons that this device has finished. */
export const passed: Signal<readonly string[]> = localSignal<readonly string[]>("icehouse-lessons", []);
