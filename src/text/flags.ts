import { InvalidArgumentError, Option } from "commander";
import type { ColumnChoice } from "./columns.ts";

/** A parser for a flag that takes a whole number. A bad value is bad usage. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^\d+$/.test(text.trim()) && value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

/** `--column "Age=ignore"`, which may be given several times. */
export function columnOption(roles: readonly string[]): Option {
  const add = (text: string, earlier: readonly ColumnChoice<string>[] = []): ColumnChoice<string>[] => {
    const [, column = "", role = ""] = /^(.+)=(.+)$/.exec(text) ?? [];
    const choice = { column: column.trim(), role: role.trim().toLowerCase() };
    if (choice.column !== "" && roles.includes(choice.role)) return [...earlier, choice];
    throw new InvalidArgumentError(`It must be a heading or a column's number, "=", and one of ${roles.join(", ")}.`);
  };
  return new Option("--column <name=role>", `say what a column holds: ${roles.join(", ")}`).argParser(add);
}
