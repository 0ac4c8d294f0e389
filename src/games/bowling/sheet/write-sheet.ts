import { countsOf, writeCounts } from "../rules/counts.ts";
import type { Knock } from "../rules/knocks.ts";
import type { Rack } from "../rules/pins.ts";
import { rackOf, type Sheet } from "../rules/state.ts";

/** A table's game in the notation. */
export function writeSheet(sheet: Sheet, names: readonly string[]): string {
  const lines = sheet.knocks.map((cubes, seat) => {
    // The wide forms of these signs mean nothing to the reader.
    const name = (names[seat] ?? "").replaceAll(":", "：").replaceAll("#", "＃");
    const written = cubes.map((knocks) => knocks.map((knock) => writeKnock(rackOf(sheet, seat), knock)).join(" "));
    return `${name}: ${written.join(" | ").replace(/[ |]+$/, "")}`;
  });
  return lines.join("\n");
}

function writeKnock({ pieces }: Rack, { pins, foul }: Knock): string {
  const felled = writeCounts(countsOf(pins.flatMap((id) => pieces[id]?.size ?? [])));
  if (felled === "") return foul ? "F" : "-";
  return foul ? `F:${felled}` : felled;
}
