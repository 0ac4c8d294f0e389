import { describeIssue } from "../../kernel/typed-text.ts";
import { InputError } from "../../text/input-error.ts";
import { parseJson } from "../../text/json.ts";
import { type Format, formatSchema } from "../rules/format.ts";

export function readFormat(text: string): Format {
  const format = formatSchema.safeParse(parseJson(text));
  if (!format.success) throw new InputError(describeIssue(format.error));
  return format.data;
}
