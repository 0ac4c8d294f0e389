import type { PastGame } from "../../../ui/game-pages.ts";
import { STANDARD } from "../rules/cube.ts";

/** Scores are only comparable over a whole game under the standard scoring. */
const COMPARABLE = { cubes: STANDARD.cubes, balls: STANDARD.balls, bonus: STANDARD.bonus };

function optionsOf({ options }: PastGame): Readonly<Record<string, unknown>> {
  return typeof options === "object" ? { ...options } : {};
}

/** The lane and real pyramids are different sports, so each has its own figures. Practice counts for neither. */
export function figures(games: readonly PastGame[]): { label: string; value: string }[] {
  const real = games.filter((game) => optionsOf(game).pyramids === "real");
  const onLane = games.filter(
    (game) => !real.includes(game) && (optionsOf(game).tournament || !optionsOf(game).practice),
  );
  return [...figuresOf(onLane, ""), ...figuresOf(real, ", real pyramids")];
}

function figuresOf(games: readonly PastGame[], where: string): { label: string; value: string }[] {
  const sum = (name: string): number => games.reduce((total, game) => total + (game.figures[name] ?? 0), 0);
  const rate = (count: number, of: number): string | undefined =>
    of > 0 ? `${Math.round((100 * count) / of)}%` : undefined;
  const scores = games.filter(isComparable).map(({ score }) => score);
  const hasScores = scores.length > 0;
  const values = {
    "Personal best": hasScores ? String(Math.max(...scores)) : undefined,
    Average: hasScores ? (scores.reduce((total, score) => total + score) / scores.length).toFixed(1) : undefined,
    "Strike rate": rate(sum("strikes"), sum("cubes")),
    "Cubes cleared": rate(sum("strikes") + sum("spares") + sum("saves"), sum("cubes")),
  };
  return Object.entries(values).flatMap(([label, value]) => (value ? [{ label: label + where, value }] : []));
}

function isComparable(game: PastGame): boolean {
  const options = optionsOf(game);
  const isStash = options.tournament || (options.rack ?? "5L5M5S") === "5L5M5S";
  const isStandard = Object.entries(COMPARABLE).every(([name, value]) => (options[name] ?? value) === value);
  return game.figures.finished === 1 && Boolean(isStash) && isStandard;
}
