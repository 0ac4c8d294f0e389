import type * as z from "zod";
import type { OptionMeta } from "../../kernel/options.ts";
import type { Term } from "./Terms.tsx";

const EITHER = new Intl.ListFormat("en-GB", { type: "disjunction" });

/** Each option in the lobby's own words. One with no title has an editor of its own, and is left to the caller. */
export function optionTerms({ shape }: z.ZodObject<Record<string, z.ZodType>>): Term[] {
  return Object.values(shape).flatMap((schema): Term[] => {
    const meta: OptionMeta = schema.meta() ?? {};
    const values = valuesOf(meta, schema.parse(undefined));
    const sentences = meta.labels ? [values, meta.description] : [meta.description, values];
    return meta.title ? [[meta.title, sentences.filter(Boolean).join(" ")]] : [];
  });
}

function valuesOf({ labels, unit }: OptionMeta, usual: unknown): string {
  if (labels) {
    const choices = Object.entries(labels).map(([value, label]) => `“${label}”${value === usual ? " (usual)" : ""}`);
    return `${EITHER.format(choices)}.`;
  }
  if (typeof usual === "boolean") return `Usually ${usual ? "on" : "off"}.`;
  return `Usually ${usual}${unit ? ` ${unit}` : ""}.`;
}
