import { api, toastError } from "../../../ui/device.ts";
import type { TournamentRequest } from "../../rules/actions.ts";

/** Sends an action that may be too large for a socket message. True once it is stored. */
export async function postAction(code: string, action: TournamentRequest): Promise<boolean> {
  try {
    await api("POST", `events/${code}/actions`, { action });
    return true;
  } catch (error) {
    toastError(error);
    return false;
  }
}
