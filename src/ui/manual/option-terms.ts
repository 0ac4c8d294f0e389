import type * as z from "zod";
import type { OptionMeta } from "../../kernel/options.ts";
import type { Term } from "./Terms.tsx";

type Shape = Record<string, z.ZodType>;

const EITHER = new Intl.ListFormat("en-GB", { type: "disjunction" });

/** Each option in the lobby's own words. One with no title has an editor of its own, and is left to the caller. */
export function optionTerms({ shape }: z.ZodObject<Shape>): Term[] {
  return Object.values(shape).flatMap((schema): Term[] => {
    const meta: OptionMeta = schema.meta() ?? {};
    const values = valuesOf(meta, schema.parse(undefined));
    const about = meta.description ?? purposeOf(meta, shape);
    const sentences = meta.labels ? [values, about] : [about, values];
    return meta.title ? [[meta.title, sentences.filter(Boolean).join(" ")]] : [];
  });
}

/** An option with no words of its own makes sense in the lobby, under the one that shows it. Here that is named. */
function purposeOf({ when = {} }: OptionMeta, shape: Shape): string | undefined {
  const [name, values] = Object.entries(when).at(-1) ?? [];
  if (!name || !values) return undefined;
  const { title, labels }: OptionMeta = shape[name]?.meta() ?? {};
  const word = (value: unknown): string => {
    if (labels) return `“${labels[String(value)]}”`;
    return typeof value === "boolean" ? onOrOff(value) : String(value);
  };
  return `Only when “${title}” is ${EITHER.format(values.map(word))}.`;
}

function onOrOff(isOn: boolean): string {
  return isOn ? "on" : "off";
}

function valuesOf({ labels, unit }: OptionMeta, usual: unknown): string {
  if (labels) {
    const choices = Object.entries(labels).map(([value, label]) => `“${label}”${value === usual ? " (usual)" : ""}`);
    return `${EITHER.format(choices)}.`;
  }
  if (typeof usual === "boolean") return `Usually ${onOrOff(usual)}.`;
  return `Usually ${usual}${unit ? ` ${unit}` : ""}.`;
}
