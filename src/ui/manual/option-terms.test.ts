import { expect, test } from "vitest";
import * as z from "zod";
import { optionTerms } from "./option-terms.ts";

test("each kind of option is put in words, with its default", () => {
  const labels = { oak: "Oak", ash: "Ash", elm: "Elm" };
  const schema = z.object({
    wood: z.enum(["oak", "ash", "elm"]).default("ash").meta({ title: "Wood", labels }),
    legs: z.int().default(4).meta({ title: "Legs" }),
    height: z.int().default(70).meta({ title: "Height", unit: "cm" }),
    folds: z.boolean().default(false).meta({ title: "Folding", description: "It packs flat." }),
    hinges: z
      .int()
      .default(2)
      .meta({ title: "Hinges", when: { folds: [true] } }),
    coats: z
      .int()
      .default(1)
      .meta({ title: "Coats of oil", when: { wood: ["oak", "elm"] } }),
    cloth: z.string().default("baize"),
  });
  expect(optionTerms(schema)).toEqual([
    ["Wood", "“Oak”, “Ash” (usual) or “Elm”."],
    ["Legs", "Usually 4."],
    ["Height", "Usually 70 cm."],
    ["Folding", "It packs flat. Usually off."],
    ["Hinges", "Only when “Folding” is on. Usually 2."],
    ["Coats of oil", "Only when “Wood” is “Oak” or “Elm”. Usually 1."],
  ]);
});
