import { readSheetFile } from "../../../text/files.ts";
import { padded, plain, print, printJson, styled } from "../../../text/terminal.ts";
import { widthOf } from "../../../text/width.ts";
import type { Scoring } from "../rules/cube.ts";
import { ballLabel } from "../rules/score.ts";
import { readSheet, type Sheet } from "./read-sheet.ts";
import type { Choices } from "./roles.ts";

interface Flags extends Scoring {
  readonly column?: Choices;
  readonly sheet?: string;
  readonly json?: boolean;
}

export async function scoreFile(file: string, flags: Flags): Promise<void> {
  const sheet = await readSheetFile(file, flags.sheet, async (text, picked) => {
    const read = await readSheet(text, flags, flags.column);
    return { ...read, notes: [...picked, ...read.notes] };
  });
  for (const note of sheet.notes) process.stderr.write(`rumpus: note: ${plain(note)}\n`);
  const reading = sheet.reading ? [plain(sheet.reading)] : [];
  if (!flags.json) return print([...reading, drawn(sheet), verdict(sheet)].join("\n"));
  const players = sheet.players.map(({ name, total, complete, cubes }) => ({
    name,
    total,
    complete,
    cubes: cubes.map(({ score, running, balls }) => ({ score, running, balls: balls.map(ballLabel) })),
  }));
  printJson({ players, winners: sheet.winners });
}

function drawn({ players }: Sheet): string {
  const heading = ["", ...(players[0]?.cubes ?? []).map((_, index) => String(index + 1)), "Total"];
  const boxes = players.map(({ name, cubes, total }) => [
    [plain(name), ...cubes.map(({ balls }) => balls.map(ballLabel).join(" ")), ""],
    ["", ...cubes.map(({ running }) => String(running ?? "")), cubes[0]?.score === null ? "" : String(total)],
  ]);
  const rows = [heading, ...boxes.flat()];
  const widths = heading.map((_, column) => rows.reduce((most, row) => Math.max(most, widthOf(row[column] ?? "")), 3));
  const rule = (left: string, middle: string, right: string): string =>
    left + widths.map((width) => "─".repeat(width + 2)).join(middle) + right;
  const draw = (row: readonly string[], side: "left" | "right", isBold: boolean): string => {
    const cells = row.map((cell, column) => padded(cell, widths[column] ?? 0, side));
    return `│ ${cells.map((cell) => (isBold ? styled("bold", cell) : cell)).join(" │ ")} │`;
  };
  return [
    rule("┌", "┬", "┐"),
    draw(heading, "left", true),
    ...boxes.flatMap(([balls = [], scores = []]) => [
      rule("├", "┼", "┤"),
      draw(balls, "left", false),
      draw(scores, "right", true),
    ]),
    rule("└", "┴", "┘"),
  ].join("\n");
}

function verdict({ players, winners }: Sheet): string {
  if (winners.length === 0) return "The game is not finished.";
  const best = players.reduce((most, { total }) => Math.max(most, total), 0);
  const names = winners.map(plain);
  const last = names.pop();
  return names.length === 0
    ? `${last} wins with ${best}.`
    : `${names.join(", ")} and ${last} share the win with ${best}.`;
}
