import "../../../../ui/polyfills.ts";
import { neighbourhoodOf, type Shelter, shelterOf } from "../../rules/geometry/fortress.ts";
import type { Body } from "../../rules/geometry/shape.ts";
import { type Field, isAttackOn } from "../../rules/geometry/spots.ts";

// A worker: proving a fortress can take longer than a frame.

export interface Survey {
  readonly field: Field;
  readonly defenders: readonly string[];
}

export type Shelters = ReadonlyMap<string, Shelter>;

let known = new Map<string, { readonly neighbourhood: string; readonly shelter: Shelter }>();

function survey(field: Field, defender: Body): { neighbourhood: string; shelter: Shelter } {
  const neighbourhood = neighbourhoodOf(field, defender);
  const last = known.get(defender.piece.id);
  const holds =
    last?.shelter.kind === "open"
      ? isAttackOn(field, last.shelter.attack, defender)
      : last?.neighbourhood === neighbourhood;
  return last && holds ? last : { neighbourhood, shelter: shelterOf(field, defender) };
}

self.onmessage = ({ data: { field, defenders } }: MessageEvent<Survey>): void => {
  const bodies = field.bodies.filter(({ piece }) => defenders.includes(piece.id));
  known = new Map(bodies.map((body) => [body.piece.id, survey(field, body)]));
  const shelters: Shelters = new Map([...known].map(([id, { shelter }]) => [id, shelter]));
  self.postMessage(shelters);
};
