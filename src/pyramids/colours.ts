import type { Colour } from "../kernel/seats.ts";

export interface Paint {
  /** Legible on the dark table. */
  readonly fill: string;
  readonly light: string;
  readonly dark: string;
  /** So that nobody depends on colour alone. */
  readonly markName: string;
  /** An SVG path that fills the box from -1 to 1. */
  readonly mark: string;
}

export const PAINTS: Readonly<Record<Colour, Paint>> = {
  red: {
    fill: "#ff5468",
    light: "#ffa3ad",
    dark: "#8f1626",
    markName: "heart",
    mark: "M0 .95L-.85 .05A.52 .52 0 0 1 0-.55A.52 .52 0 0 1 .85 .05Z",
  },
  yellow: {
    fill: "#ffdd45",
    light: "#fff2ad",
    dark: "#8a7000",
    markName: "star",
    mark: "M0-1L.29-.33L1-.26L.46 .22L.62 .93L0 .56L-.62 .93L-.46 .22L-1-.26L-.29-.33Z",
  },
  green: {
    fill: "#35d08a",
    light: "#a2f0cb",
    dark: "#0b6640",
    markName: "cross",
    mark: "M-.3-.9H.3V-.3H.9V.3H.3V.9H-.3V.3H-.9V-.3H-.3Z",
  },
  blue: {
    fill: "#4490ff",
    light: "#aed1ff",
    dark: "#143f8a",
    markName: "dot",
    mark: "M-.8 0A.8 .8 0 1 0 .8 0A.8 .8 0 1 0-.8 0Z",
  },
  // Much lighter than blue, since with red-green colour blindness that is all that parts them.
  purple: {
    fill: "#dfa0ff",
    light: "#f2dbff",
    dark: "#7a3aa6",
    markName: "diamond",
    mark: "M0-1L.75 0L0 1L-.75 0Z",
  },
  orange: {
    fill: "#ff9640",
    light: "#ffcda3",
    dark: "#8c4100",
    markName: "bolt",
    mark: "M.35-1L-.7 .2H-.08L-.35 1L.7-.25H.1Z",
  },
  cyan: {
    fill: "#4fe3ec",
    light: "#b8f6fa",
    dark: "#0c6970",
    markName: "moon",
    mark: "M.35-.85A.92 .92 0 1 0 .85 .4A.75 .75 0 0 1 .35-.85Z",
  },
  white: {
    fill: "#e9e7f5",
    light: "#ffffff",
    dark: "#6b6985",
    markName: "bars",
    mark: "M-.85-.7H.85V-.18H-.85ZM-.85 .18H.85V.7H-.85Z",
  },
};
