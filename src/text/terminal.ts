import { styleText } from "node:util";
import { widthOf } from "./width.ts";

type Style = Parameters<typeof styleText>[0];

/** People's text with its controls spelled out, so that it cannot drive a terminal. */
export function plain(text: string): string {
  return text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, spellOut);
}

function spellOut(control: string): string {
  return `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** Colour, on a terminal only. */
export function styled(style: Style, text: string): string {
  return process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text;
}

export function padded(text: string, width: number, side: "left" | "right" = "left"): string {
  const space = " ".repeat(Math.max(0, width - widthOf(text)));
  return side === "left" ? text + space : space + text;
}

/** Aligned columns under a heading. Columns of numbers go to the right, and every cell is made plain. */
export function columns(heading: readonly string[], rows: readonly (readonly (string | number)[])[]): string {
  const lines = [heading, ...rows].map((row) => row.map((cell) => plain(String(cell))));
  const layout = heading.map((_, column) => ({
    width: lines.reduce((widest, line) => Math.max(widest, widthOf(line[column] ?? "")), 0),
    isNumeric: rows.every((row) => /^[-\d.%]*$/.test(String(row[column] ?? ""))),
  }));
  const [top = "", ...body] = lines.map((line) =>
    layout
      .map(({ width, isNumeric }, column) => padded(line[column] ?? "", width, isNumeric ? "right" : "left"))
      .join("  ")
      .trimEnd(),
  );
  return [styled("bold", top), ...body].join("\n");
}

export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

export function printJson(value: unknown): void {
  // JSON leaves the upper controls raw, and a terminal would obey them.
  print(JSON.stringify(value, null, 2).replace(/[\u007f-\u009f]/g, spellOut));
}

export interface Progress {
  /** `share` runs from 0 to 1. */
  show(share: number): void;
  end(): void;
}

/** A bar on standard error, drawn only on a terminal. */
export function progressBar(label: string): Progress {
  const width = 30;
  const write = (text: string): void => {
    if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
  };
  return {
    show(share) {
      const filled = Math.round(Math.min(1, share) * width);
      write(`${label} ${"█".repeat(filled)}${"░".repeat(width - filled)} ${Math.floor(share * 100)}%`);
    },
    end: () => write(""),
  };
}
