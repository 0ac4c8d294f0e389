import type { PastGame } from "../../../ui/game-pages.ts";
import { STANDARD } from "../rules/cube.ts";
import { CROSS_NUMBER, GRADED_RACKS, OWN_RACK, rackFigure } from "../rules/rack-grades.ts";

/** Scores are only comparable over a whole game under the standard scoring. */
const COMPARABLE = { cubes: STANDARD.cubes, balls: STANDARD.balls, bonus: STANDARD.bonus };

function optionsOf({ options }: PastGame): Readonly<Record<string, unknown>> {
  return typeof options === "object" ? { ...options } : {};
}

/** An older result names no rack, and is counted with the cross. */
function rackOf(game: PastGame): number {
  const numbers = [OWN_RACK, ...GRADED_RACKS.map((_, place) => place + 1)];
  return numbers.find((number) => game.figures[rackFigure(number)]) ?? CROSS_NUMBER;
}

/** The lane and real pyramids are different sports, so each has its own figures. Practice counts for neither. */
export function figures(games: readonly PastGame[]): { label: string; value: string }[] {
  const real = games.filter((game) => optionsOf(game).pyramids === "real");
  const onLane = games.filter(
    (game) => !real.includes(game) && (optionsOf(game).tournament || !optionsOf(game).practice),
  );
  return [...figuresOf(onLane, ""), ...figuresOf(real, ", real pyramids")];
}

/** Racks differ too much to compare, so each of the others has only a best of its own. */
function figuresOf(games: readonly PastGame[], where: string): { label: string; value: string }[] {
  const at = (rack: number): PastGame[] => games.filter((game) => rackOf(game) === rack);
  const others = GRADED_RACKS.map(({ name }, place) => ({ name, rack: place + 1 })).filter(
    ({ rack }) => rack !== CROSS_NUMBER,
  );
  const values = {
    ...crossFigures(at(CROSS_NUMBER)),
    ...Object.fromEntries(others.map(({ name, rack }) => [`Best at ${name}`, bestOf(at(rack))])),
    "Best at a rack of your own": bestOf(at(OWN_RACK)),
  };
  return Object.entries(values).flatMap(([label, value]) => (value ? [{ label: label + where, value }] : []));
}

function crossFigures(games: readonly PastGame[]): Record<string, string | undefined> {
  const sum = (name: string): number => games.reduce((total, game) => total + (game.figures[name] ?? 0), 0);
  const share = (count: number): string | undefined =>
    sum("cubes") > 0 ? `${Math.round((100 * count) / sum("cubes"))}%` : undefined;
  const scores = scoresOf(games);
  const total = scores.reduce((all, score) => all + score, 0);
  return {
    "Personal best": bestOf(games),
    Average: scores.length > 0 ? (total / scores.length).toFixed(1) : undefined,
    "Strike rate": share(sum("strikes")),
    "Cubes cleared": share(sum("strikes") + sum("spares") + sum("saves")),
  };
}

function bestOf(games: readonly PastGame[]): string | undefined {
  const scores = scoresOf(games);
  return scores.length > 0 ? String(Math.max(...scores)) : undefined;
}

function scoresOf(games: readonly PastGame[]): number[] {
  return games.filter(isComparable).map(({ score }) => score);
}

function isComparable(game: PastGame): boolean {
  const options = optionsOf(game);
  const isStash = options.tournament || (options.rack ?? "5L5M5S") === "5L5M5S";
  const isStandard = Object.entries(COMPARABLE).every(([name, value]) => (options[name] ?? value) === value);
  return game.figures.finished === 1 && Boolean(isStash) && isStandard;
}
