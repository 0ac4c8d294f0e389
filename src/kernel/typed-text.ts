import * as z from "zod";

export const NAME_LIMIT = 40;
export const TEXT_LIMIT = 500;

// Controls and direction overrides could make one person's text rearrange the text around it.
const UNSEEN = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

function typed(limit: number): z.ZodString {
  return z
    .string()
    .overwrite((text) => text.replace(UNSEEN, " ").replace(/\s+/g, " ").trim().normalize())
    .max(limit, `is longer than ${limit} characters`);
}

export const nameSchema: z.ZodString = typed(NAME_LIMIT).min(1, "is empty");
export const textSchema: z.ZodString = typed(TEXT_LIMIT);

/** Two spellings that differ only in case, spaces or the curl of an apostrophe are one name. */
export function nameKey(name: string): string {
  return name.normalize("NFKC").replace(/\s+/g, "").replace(/[‘’ʼ]/g, "'").toLowerCase();
}

/** The first thing wrong with a parsed value, as "pieces[2].size: ...". */
export function describeIssue(error: z.ZodError): string {
  const [issue] = error.issues;
  if (!issue) return "is not valid";
  const place = z.core.toDotPath(issue.path);
  return place ? `${place}: ${issue.message}` : issue.message;
}
