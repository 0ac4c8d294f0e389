import * as z from "zod";
import { describeIssue } from "../../kernel/typed-text.ts";

/** A body's value as JSON text, or what is wrong with the body. */
export type ShelfBody = { readonly json: string; readonly version: string | undefined } | { readonly problem: string };

const MOST_DEPTH = 1000;
const bodySchema = z.object({ value: z.unknown(), version: z.string().max(64).optional() });

/** Reads the body of a PUT to a shelf. It is pure, so that a long one can be read in a worker. */
export function readShelfBody(text: string): ShelfBody {
  let unchecked: unknown;
  try {
    unchecked = JSON.parse(text);
  } catch {
    return { problem: "the body is not a JSON object" };
  }
  const body = bodySchema.safeParse(unchecked);
  if (!body.success) return { problem: describeIssue(body.error) };
  const { value = null, version } = body.data;
  if (isTooDeep(value)) return { problem: `value: is nested more than ${MOST_DEPTH} deep` };
  return { json: JSON.stringify(value), version };
}

function isTooDeep(value: unknown, depth = 1): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth > MOST_DEPTH || Object.values(value).some((inner) => isTooDeep(inner, depth + 1));
}
