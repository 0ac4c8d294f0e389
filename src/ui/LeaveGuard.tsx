import type { ReactNode } from "react";
import { DiscardQuestion } from "./Dialog.tsx";
import { useLeaving } from "./use-leaving.ts";

/** For a page that edits something: asks before a link, Back or a reload drops the work. A Dialog has `unsaved` itself. */
export function LeaveGuard({ unsaved }: { readonly unsaved: boolean }): ReactNode {
  return <DiscardQuestion {...useLeaving(unsaved)} />;
}
