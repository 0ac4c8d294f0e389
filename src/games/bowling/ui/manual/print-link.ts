import { rooted } from "../../../../ui/base.ts";
import { type Options, optionsSchema } from "../../rules/options.ts";

/** The game rides in the fragment, which never reaches the server. */
export function printLink(options: Options, sheet: string): string {
  return rooted(`/bowling/print#${new URLSearchParams({ sheet, options: JSON.stringify(options) })}`);
}

export function readPrintLink(fragment: string): { options: Options; sheet: string } {
  const given = new URLSearchParams(fragment.slice(1));
  try {
    return { options: optionsSchema.parse(JSON.parse(given.get("options") ?? "{}")), sheet: given.get("sheet") ?? "" };
  } catch {
    // Scored by other options than its own, a sheet would be wrong.
    return { options: optionsSchema.parse({}), sheet: "" };
  }
}
