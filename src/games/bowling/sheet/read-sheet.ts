import { InputError } from "../../../text/input-error.ts";
import { writeCounts } from "../rules/counts.ts";
import { type BallFault, bowl, type Cube, MARKS, openCube, pipsStanding, type Scoring } from "../rules/cube.ts";
import { isBonusOwed, type Line, leaders, scoreLine } from "../rules/score.ts";
import { ballSplitter } from "./frames.ts";
import {
  BAR,
  BLANK,
  GAP,
  isWrittenBalls,
  readBall,
  readNotation,
  splitName,
  splitWords,
  type WrittenLine,
  type WrittenSheet,
  withoutComment,
} from "./notation.ts";
import type { Choices } from "./roles.ts";

const MOST_PLAYERS = 10_000;
const LONGEST_LINE = 10_000;

export interface Sheet {
  readonly players: readonly (Line & { readonly name: string })[];
  /** Empty until every line is complete. */
  readonly winners: readonly string[];
  /** What was passed over or disagrees, though the sheet could be scored. */
  readonly notes: readonly string[];
  /** For a spreadsheet, what each column was read as. */
  readonly reading?: string;
}

/** Scores the notation or a CSV, whichever this is. `columns` settles what a CSV's columns hold. */
export async function readSheet(text: string, scoring: Scoring, columns: Choices = []): Promise<Sheet> {
  const { lines, titles, notes: guesses = [], reading } = await readLines(text, scoring, columns);
  if (lines.length === 0) throw new InputError('there is no player here: write one a line, as in "Ada: X | 3L2M /"');
  const notes = [...titles.map((line) => `line ${line}: passed over, as it is no player's`), ...guesses];
  const players = lines.map((written, seat) => {
    const name = written.name || `Player ${seat + 1}`;
    const line = scoreLine(scoring, playLine({ ...written, name }, scoring));
    if (line.complete && written.claimed !== undefined && written.claimed !== line.total) {
      notes.push(
        `line ${written.line}: ${name}'s total is given as ${written.claimed}, but the balls make ${line.total}`,
      );
    }
    return { name, ...line };
  });
  const best = players.every(({ complete }) => complete) ? leaders(players.map(({ total }) => total)) : [];
  return { players, winners: best.map((seat) => players[seat]?.name ?? ""), notes, ...(reading && { reading }) };
}

async function readLines(text: string, scoring: Scoring, columns: Choices): Promise<WrittenSheet> {
  const lines = text.split("\n");
  const long = lines.findIndex((line) => line.length > LONGEST_LINE);
  if (long >= 0) throw new InputError(`line ${long + 1}: this is longer than the limit of ${LONGEST_LINE} characters`);
  const filled = lines.map(withoutComment).filter((line) => /[^\s,;]/.test(line));
  if (filled.length > MOST_PLAYERS) throw new InputError(`this has more than the limit of ${MOST_PLAYERS} lines`);
  if (columns.length === 0 && !isSpreadsheet(filled)) return readNotation(text);
  // The CSV parser takes longer to load than a sheet takes to score.
  return (await import("./spreadsheet.ts")).readSpreadsheet(text, scoring.cubes, columns);
}

/** Commas and tabs may also stand in a name, or between the balls after a name's colon. */
function isSpreadsheet(lines: readonly string[]): boolean {
  const isNotation = (line: string): boolean => {
    const { name, balls } = splitName(line);
    // The colon of a form's timestamp follows no name.
    if (/\d[-/.]\d{1,4},?[ T]\d\d?$/.test(name ?? "")) return false;
    if (name === undefined ? /[,;\t]/.test(line.trim()) : /^\s*[,;]|"/.test(balls)) return false;
    const words = splitWords(balls.replace(/[,;]/g, " "));
    return words.some((word) => word !== BAR && isWrittenBalls(word)) && isWrittenBalls(words[0] ?? "");
  };
  const others = lines.filter((line) => !isNotation(line));
  const rows = others.filter((line) => /[,;\t]/.test(line) || /^".*"$/.test(line)).length;
  return rows > 0 && rows >= lines.length - others.length + (others.length === 1 && lines.length > 1 ? 1 : 0);
}

function playLine(written: WrittenLine, scoring: Scoring): Cube[] {
  const { line, name, words } = written;
  const split = ballSplitter(written, scoring);
  const done: Cube[] = [];
  let cube = openCube(scoring, 0);
  const fault = (cause: string): InputError =>
    new InputError(`line ${line}: ${name}, cube ${done.length + 1}, ball ${cube.balls.length + 1}: ${cause}`);

  let unneeded = 0;
  const play = (word: string, shown: string): void => {
    const ball = readBall(word);
    if (!ball)
      throw fault(`${shown} is not a ball: write pins (3L2M1S), pips (14), X, /, *, - or F, with spaces between`);
    if (cube.ballsLeft === 0) throw fault(`${shown} comes after the end of the game`);
    const after = bowl(scoring, cube, ball);
    if (typeof after === "string") throw fault(`${shown} ${explain(after, cube)}`);
    if (scoring.bonus === "pins" && after.balls.at(-1)?.pins === null && isBonusOwed([...done, cube])) {
      throw fault(`${shown} is a bonus ball, and with a bonus by pins it must say which fell, as in 3L2M1S`);
    }
    // The last cube has a box to spare, for a bonus ball.
    unneeded = scoring.balls - cube.ballsAtRack - (cube.isLast ? 0 : 1);
    cube = after;
    if (cube.ballsLeft === 0 && !cube.isLast) cube = openCube(scoring, done.push(cube));
  };

  for (const word of words) {
    const isBreak = word === BAR || word === BLANK || word === GAP;
    const balls = isBreak ? [] : split(word);
    if (balls.length !== 1 && cube.ballsLeft > 0 && cube.ballsAtRack > 0) {
      throw fault('the cube ends here, but this ball is missing (a miss is "-")');
    }
    if (cube.ballsLeft > 0 && (word === GAP || (word === BLANK && unneeded-- <= 0))) {
      throw fault('this is blank, though later balls are not (a miss is "-")');
    }
    const shown = `"${word.length > 20 ? `${word.slice(0, 20)}…` : word}"`;
    // A short word is one cube, so "7-2" is never 7, a miss and the next cube's 2. A long one may be a whole game.
    const isOneCube = balls.length <= scoring.balls + 2 && !/^X+$/i.test(word);
    const start = done.length;
    for (const ball of balls) {
      if (isOneCube && done.length > start) throw fault(`${shown} runs on from the cube before`);
      play(ball, balls.length > 1 ? `"${ball}" of ${shown}` : shown);
    }
  }
  return Array.from({ length: scoring.cubes }, (_, index) => [...done, cube][index] ?? openCube(scoring, index));
}

function explain(fault: BallFault, cube: Cube): string {
  const [only, other] = cube.standing;
  const pips = pipsStanding(cube);
  const standing = `${only && !other ? `${writeCounts(only)}, ` : ""}${pips} ${pips === 1 ? "pip" : "pips"}`;
  if (fault === "too-many") return `fells more than stands (${standing})`;
  if (fault === "no-such-pips") return `cannot be made from the pins that stand (${standing})`;
  return `is the wrong mark: ball ${cube.ballsAtRack + 1} at a rack clears it with "${MARKS[cube.ballsAtRack]}"`;
}
