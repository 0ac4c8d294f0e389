import * as z from "zod";
import { STANCES } from "../../../pyramids/footprint.ts";
import { SIZES } from "../../../pyramids/sizes.ts";
import { InputError } from "../../../text/input-error.ts";
import { parseJson } from "../../../text/json.ts";
import { overlapped } from "../rules/geometry/room.ts";
import { type Body, bodyOf } from "../rules/geometry/shape.ts";
import { PIECE_COLOURS, type Position, WALL_RULES } from "../rules/pieces.ts";

export const PIECE_LIMIT = 1000;
const MOST_POSITIONS = 50_000;
const FURTHEST = 100_000;

function mustBe(what: string): { error: (issue: { input: unknown }) => string } {
  return { error: ({ input }) => (input === undefined ? "is missing" : `must be ${what}`) };
}

function word<const Word extends string>(words: readonly Word[]): z.ZodType<Word> {
  const tidy = (value: unknown): unknown => (typeof value === "string" ? value.trim().toLowerCase() : value);
  return z.preprocess(tidy, z.enum(words, mustBe(`one of ${words.join(", ")}`)));
}

/** A number may be in quotes, as spreadsheets export them. */
function unquoted(value: unknown): unknown {
  return typeof value === "string" && /^\s*[-+]?\d+(\.\d+)?(e[-+]?\d+)?\s*$/i.test(value) ? Number(value) : value;
}

/** Keys are read in any letter case, and "color" is "colour". */
function withTidyKeys(value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  const tidy = (key: string): string =>
    key
      .trim()
      .toLowerCase()
      .replace(/^color$/, "colour");
  return Object.fromEntries(Object.entries(value).map(([key, held]) => [tidy(key), held]));
}

const range = mustBe(`a number from -${FURTHEST} to ${FURTHEST}`);
const measure = z.preprocess(unquoted, z.number(range).min(-FURTHEST, range).max(FURTHEST, range));
const name = mustBe("a name of 1 to 40 characters");

const pieceSchema = z.object(
  {
    id: z.preprocess((id) => (typeof id === "number" ? String(id) : id), z.string(name).min(1, name).max(40, name)),
    colour: word(PIECE_COLOURS),
    size: z.preprocess(unquoted, z.literal(SIZES, mustBe("1, 2 or 3"))),
    stance: word(STANCES),
    x: measure,
    y: measure,
    heading: measure,
  },
  mustBe("a piece"),
);

const positionSchema = z.preprocess(
  withTidyKeys,
  z.object(
    { walls: word(WALL_RULES).default("standard"), pieces: z.array(z.unknown(), mustBe("a list of pieces")) },
    mustBe('a position, such as { "pieces": [] }'),
  ),
);

/** A position file holds one position or a list of them. */
export function readPositions(text: string, limit = PIECE_LIMIT): Position | Position[] {
  const json = parseJson(text);
  if (!Array.isArray(json)) return checkPosition(json, [], limit);
  if (json.length > MOST_POSITIONS) {
    throw new InputError(`there are ${json.length} positions, and the limit is ${MOST_POSITIONS}`);
  }
  return json.map((position, index) => checkPosition(position, [index], limit));
}

export function checkPosition(json: unknown, place: readonly PropertyKey[] = [], limit = PIECE_LIMIT): Position {
  const { walls, pieces: unchecked } = parsed(positionSchema, json, place);
  if (unchecked.length > limit)
    throw fault([...place, "pieces"], `there are ${unchecked.length}, and the limit is ${limit}`);

  const bodies: Body[] = [];
  for (const [index, given] of unchecked.entries()) {
    const here = [...place, "pieces", index];
    const body = bodyOf(parsed(pieceSchema, withTidyKeys(given), here));
    const { id } = body.piece;
    if (bodies.some(({ piece }) => piece.id === id)) throw fault([...here, "id"], `two pieces are called "${id}"`);
    const [under] = overlapped(bodies, body);
    if (under) throw fault(here, `"${id}" overlaps "${under.piece.id}"`);
    bodies.push(body);
  }
  return { walls, pieces: bodies.map(({ piece }) => piece) };
}

/** One piece to a line. */
export function writePosition({ walls, pieces }: Position): string {
  const lines = pieces.map(({ id, colour, size, stance, x, y, heading }) =>
    JSON.stringify({ id, colour, size, stance, x, y, heading }),
  );
  return `{\n  "walls": "${walls}",\n  "pieces": [${lines.map((line) => `\n    ${line}`).join(",")}\n  ]\n}\n`;
}

function parsed<Value>(schema: z.ZodType<Value>, json: unknown, place: readonly PropertyKey[]): Value {
  const result = schema.safeParse(json);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw fault([...place, ...(issue?.path ?? [])], issue?.message ?? "is not valid");
}

function fault(place: readonly PropertyKey[], cause: string): InputError {
  return new InputError(place.length > 0 ? `${z.core.toDotPath(place)}: ${cause}` : `this ${cause}`);
}
