import { distance, footprint, gap, overlaps, type Point } from "../../../../pyramids/footprint.ts";
import type { SignaturePiece as Piece } from "../../../../pyramids/signature.ts";
import { PER_SIZE, PYRAMIDS, SIZES, type Size } from "../../../../pyramids/sizes.ts";
import { PAD } from "../../rules/pad.ts";
import { clamp, radians, rounded } from "../../rules/space.ts";
import { fromSide, seenFrom } from "../../rules/throw.ts";

type Pieces = readonly Piece[];

/** Millimetres: how near a pin must come to be drawn onto a larger one, against a side, and into line with it. */
const ONTO = 6;
const AGAINST = 7;
const INTO_LINE = 2.5;

/** The pin and whatever sits on it. */
function load(pieces: Pieces, id: number): number[] {
  const above = pieces.findIndex(({ on, size }) => on === id && size < (pieces[id]?.size ?? 0));
  return above < 0 ? [id] : [id, ...load(pieces, above)];
}

/** Puts a pin, with whatever sits on it, exactly here: on the pad, or on the pin `on`. */
function put(pieces: Pieces, id: number, { x, y, heading }: Point & { heading: number }, on?: number): Piece[] {
  const moved = load(pieces, id);
  return pieces.map((piece, each) => {
    if (!moved.includes(each)) return piece;
    const below = each === id ? on : piece.on;
    const placed = { size: piece.size, stance: "standing", x: rounded(x, 3), y: rounded(y, 3), heading } as const;
    return below === undefined ? placed : { ...placed, on: below };
  });
}

/** A signature may leave some of its stash out. The missing pins are lined up round the pad's edge. */
export function madeUp(pieces: Pieces): Pieces {
  const missing = SIZES.flatMap((size) =>
    Array<Size>(Math.max(0, PER_SIZE - pieces.filter((piece) => piece.size === size).length)).fill(size),
  );
  const added = missing.map(
    (size, place): Piece => ({
      size,
      stance: "standing",
      x: 28 * (place % 8) - 98,
      y: place < 8 ? -84 : 84,
      heading: 0,
    }),
  );
  return [...pieces, ...added];
}

export function movedTo(pieces: Pieces, id: number, to: Point): Pieces {
  const piece = pieces[id];
  return piece ? put(pieces, id, onPad({ ...piece, ...to })) : pieces;
}

export function turnedBy(pieces: Pieces, id: number, angle: number): Pieces {
  const piece = pieces[id];
  if (!piece) return pieces;
  if (piece.on !== undefined && (pieces[piece.on]?.size ?? 0) > piece.size) return turnedBy(pieces, piece.on, angle);
  return put(pieces, id, onPad({ ...piece, heading: (((piece.heading + angle) % 90) + 90) % 90 }));
}

/** Moves a pin to `to`, or to a place close by where it sits on a larger pin or just touches its neighbours. */
export function snappedTo(pieces: Pieces, id: number, to: Point, reach = AGAINST): Pieces {
  const piece = pieces[id];
  if (!piece) return pieces;
  const wanted = onPad({ ...piece, ...to, stance: "standing" });
  const moved = load(pieces, id);
  const others = [...pieces.entries()].filter(([each]) => !moved.includes(each));
  const isTop = (each: number): boolean => others.every(([, { on }]) => on !== each);
  const perch = others.find(
    ([each, other]) => other.size > piece.size && isTop(each) && distance(other, wanted) < ONTO,
  );
  if (perch) return put(pieces, id, perch[1], perch[0]);

  const feet = others.map(([, other]) => other).filter(({ on }) => on === undefined);
  const inTheWay = (spot: Piece): Piece[] => feet.filter((other) => overlaps(footprint(spot), footprint(other)));
  const near = feet.filter((other) => gap(footprint(wanted), footprint(other)) <= reach);
  const flush = near.flatMap((other) => against(wanted, other));
  // Pushed clear of a second neighbour too, a pin finds the corner between two.
  const cornered = flush.flatMap((spot) => inTheWay(spot).flatMap((other) => against(spot, other)));
  const [best] = [...flush, ...cornered]
    .filter((spot) => inTheWay(spot).length === 0 && distance(spot, onPad(spot)) === 0)
    .sort((a, b) => distance(a, wanted) - distance(b, wanted));
  return put(pieces, id, best && distance(best, wanted) <= reach + PYRAMIDS[3].base ? best : wanted);
}

/** Half the width of a pin, along a line at `angle` degrees to its sides. */
function halfWidth({ size }: Piece, angle: number): number {
  return (PYRAMIDS[size].base / 2) * (Math.abs(Math.cos(radians(angle))) + Math.abs(Math.sin(radians(angle))));
}

function onPad(piece: Piece): Piece {
  const half = halfWidth(piece, piece.heading);
  const within = (value: number, span: number): number => clamp(value, half - span / 2, span / 2 - half);
  return { ...piece, x: within(piece.x, PAD.width), y: within(piece.y, PAD.depth) };
}

/** The pin pushed up to each of another's four sides. */
function against(piece: Piece, other: Piece): Piece[] {
  const half = PYRAMIDS[other.size].base / 2;
  const mine = halfWidth(piece, piece.heading - other.heading);
  const isSquare = (piece.heading - other.heading) % 90 === 0;
  return [0, 90, 180, 270].map((quarter) => {
    const side = other.heading + quarter;
    const seen = seenFrom(side, { x: piece.x - other.x, y: piece.y - other.y });
    // A pin at an angle touches with one corner, which has to stay on this side.
    const corners = footprint({ ...piece, x: 0, y: 0 }).map((corner) => seenFrom(side, corner));
    const nose = isSquare ? 0 : (corners.sort((a, b) => a.y - b.y)[0]?.x ?? 0);
    const slack = isSquare ? half + mine - 1 : half;
    const along = clamp(seen.x + nose, -slack, slack) - nose;
    const lined = [0, half - mine, mine - half].find((line) => Math.abs(line - along) < INTO_LINE);
    const offset = fromSide(side, isSquare ? (lined ?? along) : along, half + mine);
    return { ...piece, x: other.x + offset.x, y: other.y + offset.y };
  });
}
