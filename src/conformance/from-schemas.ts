// Options and actions for any game, worked out from its own schemas.
import * as z from "zod";
import type { Dice } from "../kernel/dice.ts";
import type { AnyGame } from "../kernel/game.ts";
import type { OptionMeta } from "../kernel/options.ts";

type Schema = z.core.JSONSchema.JSONSchema;
export type Variant = Readonly<Record<string, unknown>>;

export function describeSchema(schema: z.ZodType): Schema {
  return z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
}

/** The defaults, and then each other value of each choice and switch, with whatever makes that option apply. */
export function variantsOf(game: AnyGame): Variant[] {
  const options = Object.entries(describeSchema(game.options).properties ?? {}) as [string, Schema & OptionMeta][];
  const changes = options.flatMap(([name, option]) => {
    const values = option.type === "boolean" ? [true, false] : (option.enum ?? []);
    const needed = Object.entries(option.when ?? {}).map(([other, allowed]) => [other, allowed[0]]);
    const others = values.filter((value) => value !== option.default);
    return others.map((value): Variant => ({ ...Object.fromEntries(needed), [name]: value }));
  });
  return [{}, ...changes];
}

/** Some value of roughly the schema's shape. Its numbers are small, so that they often name a real seat or turn. */
export function sampleOf(given: Schema | boolean | undefined, dice: Dice): unknown {
  const schema = typeof given === "object" ? given : {};
  const choices = schema.oneOf ?? schema.anyOf;
  if (choices) return sampleOf(dice.pick(choices), dice);
  if ("const" in schema) return schema.const;
  if (schema.enum) return dice.pick(schema.enum);
  switch (schema.type) {
    case "object":
      return Object.fromEntries(
        Object.entries(schema.properties ?? {}).map(([key, part]) => [key, sampleOf(part, dice)]),
      );
    case "array": {
      const items = Array.isArray(schema.items) ? schema.items[0] : schema.items;
      return Array.from({ length: (schema.minItems ?? 0) + dice.roll(3) - 1 }, () => sampleOf(items, dice));
    }
    case "integer":
    case "number":
      return Math.min(Math.max(dice.roll(4) - 1, schema.minimum ?? 0), schema.maximum ?? Infinity);
    case "boolean":
      return dice.roll(2) === 1;
    case "string":
      return dice.pick(["Ada", "__proto__"]);
    default:
      return null;
  }
}
