import type { Placement, Point } from "../../../../pyramids/footprint.ts";

// Drawings carry their own colours, because the command saves them with no style sheet.
export const INK = {
  felt: "#141a33",
  dark: "#0e0d1a",
  text: "#f4f2ff",
  muted: "#b0add0",
  ice: "#d9f4ff",
  gold: "#ffcf4d",
  good: "#5fe3a1",
  warn: "#ffb454",
  bad: "#ff7d8a",
} as const;

/** The table's y runs up and a drawing's down. These three are the only places that know it. */
export function placed({ x, y, heading }: Pick<Placement, "x" | "y" | "heading">): string {
  return `translate(${short(x)} ${short(-y)}) rotate(${short(-heading)})`;
}

export function drawn({ x, y }: Point): Point {
  return { x, y: -y };
}

export function through(...points: readonly Point[]): string {
  return points.map(({ x, y }, index) => `${index === 0 ? "M" : "L"}${short(x)} ${short(-y)}`).join("");
}

function short(value: number): number {
  return Math.round(value * 1000) / 1000;
}
