import * as z from "zod";

/** The lobby builds its form from each option's `.meta()`. */
export const optionsSchema = z.object({
  goal: z
    .int()
    .min(10)
    .max(100)
    .default(50)
    .meta({ title: "Points to win", description: "The first player to bank this many wins.", main: true }),
});

export type Options = z.output<typeof optionsSchema>;
