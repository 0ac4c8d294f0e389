import { distance, footprint, gap, nearestOnSide } from "../../../pyramids/footprint.ts";
import { PYRAMIDS } from "../../../pyramids/sizes.ts";

// The rules of attack a second time, with no shortcuts: it walks along lines in small steps, and tries every pair.

const STEP = 0.02;

const sidesOf = (corners) => corners.map((from, index) => [from, corners[(index + 1) % corners.length]]);
const mix = (a, b, share) => ({ x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share });
const turn = (a, b, point) => ((b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x)) / distance(a, b);
const isInside = (sides, point, depth) => sides.every(([a, b]) => turn(a, b, point) >= depth);

function walk(from, to) {
  const steps = Math.ceil(distance(from, to) / STEP);
  return Array.from({ length: steps + 1 }, (_, step) => mix(from, to, step / steps));
}

function boundaries(a, b, walls) {
  if (walls === "number12") {
    const cornersOf = ({ piece, corners }) => corners.slice(piece.stance === "lying" ? 1 : 0);
    return cornersOf(a).flatMap((from) => cornersOf(b).map((to) => [from, to]));
  }
  const shortest = gap(a.corners, b.corners);
  const from = (one, other) =>
    one.sides
      .flatMap(([start, end]) => Array.from({ length: 101 }, (_, step) => mix(start, end, step / 100)))
      .flatMap((point) => other.sides.map((side) => [point, nearestOnSide(point, ...side)]));
  return [...from(a, b), ...from(b, a)].filter((line) => distance(...line) < shortest + 1e-7);
}

/** By lying piece: the id of its victim, or why it is squandered. */
export function slowAims({ walls, pieces }) {
  const all = pieces.map((piece) => ({ piece, corners: footprint(piece), sides: sidesOf(footprint(piece)) }));
  // A pair's boundaries are the same for every attacker.
  const known = new Map();
  const boundariesOf = (a, b) => {
    const key = `${a.piece.id} ${b.piece.id}`;
    if (!known.has(key)) known.set(key, boundaries(a, b, walls));
    return known.get(key);
  };
  const aimOf = (attacker) => {
    const { piece } = attacker;
    const { base, length } = PYRAMIDS[piece.size];
    const angle = (piece.heading * Math.PI) / 180;
    const end = { x: piece.x + length * Math.cos(angle), y: piece.y + length * Math.sin(angle) };
    const others = all.filter((other) => other !== attacker);
    const at = (point) => others.find(({ sides }) => isInside(sides, point, 0));
    const hit = walk(piece, end).find(at);
    if (!hit) return "no-target";
    const victim = at(hit);
    if (victim.piece.stance === "lying") return "blocked";
    if (victim.piece.colour === piece.colour) return "own-colour";

    const rest = walls === "none" ? [] : others.filter((other) => other !== victim);
    const pairs = rest.flatMap((a, index) => rest.slice(index + 1).map((b) => [a, b]));
    const crosses = ([a, b]) =>
      turn(piece, end, a) * turn(piece, end, b) < 0 && turn(a, b, piece) * turn(a, b, hit) < 0;
    const isReal = (line) => !walk(...line).some((point) => others.some(({ sides }) => isInside(sides, point, 0.01)));
    const isWalled = pairs
      .filter(([a, b]) => gap(a.corners, b.corners) < base)
      .some(([a, b]) => boundariesOf(a, b).filter(crosses).some(isReal));
    return isWalled ? "walled" : victim.piece.id;
  };
  return Object.fromEntries(
    all.filter(({ piece }) => piece.stance === "lying").map((one) => [one.piece.id, aimOf(one)]),
  );
}
