import { Snowflake } from "lucide-react";
import { type ReactElement, useState } from "react";
import { Button } from "../../../../ui/Button.tsx";
import { Confirm } from "../../../../ui/Dialog.tsx";
import { focusHome } from "../../../../ui/focus.ts";
import { whyNotCall } from "../../rules/permits.ts";
import { exposedPads } from "../../rules/standing.ts";
import { STASH_LIMIT } from "../../rules/state.ts";
import { useShortcuts } from "../hand/keys.tsx";
import styles from "./CallButton.module.css";
import { sayWhyNot } from "./refusals.ts";
import type { Sitting } from "./sitting.ts";
import { useTimed } from "./useTimed.ts";

/** The Icehouse call. The coach lights it when it would catch someone, and asks before one that would do harm. */
export function CallButton({ table, seat }: Sitting): ReactElement {
  const { view } = table;
  const [warning, setWarning] = useState<string>();
  const mayCall = useTimed(() => whyNotCall(view, seat, table.now()) === undefined);
  const harm = harmOf(exposedPads(view), seat);
  const call = (): void => void table.act(seat, { type: "call" });
  const press = (): void => {
    const refusal = whyNotCall(view, seat, table.now());
    if (refusal) sayWhyNot(refusal);
    else if (!view.options.coach || !harm) call();
    else {
      focusHome();
      setWarning(harm);
    }
  };
  useShortcuts(({ key, shiftKey }) => (key === "i" && shiftKey ? press : undefined));
  return (
    <>
      <Button
        className={styles.call}
        data-lit={(view.options.coach && mayCall && !harm) || undefined}
        aria-disabled={!mayCall || undefined}
        onClick={press}
      >
        <Snowflake aria-hidden />
        Icehouse!
      </Button>
      {warning && (
        <Confirm title="Call Icehouse?" confirm="Call it anyway" onConfirm={call} onClose={() => setWarning(undefined)}>
          A call catches anyone with under {STASH_LIMIT} pieces on their pad and no un-iced defender. {warning}
        </Confirm>
      )}
    </>
  );
}

function harmOf(exposed: readonly number[], seat: number): string | undefined {
  if (exposed.includes(seat)) return "It would catch you, and you would score 0.";
  return exposed.length === 0 ? "Just now it would catch nobody, and a wrong call costs a piece." : undefined;
}
