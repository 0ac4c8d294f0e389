import { counted } from "../../../ui/words.ts";
import type { Prospects, Way } from "../../rules/prospects.ts";
import { roundedRating } from "../../rules/rating.ts";

function describeWay({ wins, score }: Way, gamesLeft: number): string {
  const scoring = score === 0 ? "any score" : `${score} or more${gamesLeft > 1 ? " in each" : ""}`;
  return wins === 0 ? scoring : `${wins === 1 ? "a win" : `${wins} wins`} with ${scoring}`;
}

export function describeProspects({ gamesLeft, line, standing, ways }: Prospects, isFinal: boolean): string {
  if (line === undefined) return "Everyone left in this phase goes on.";
  const rating = roundedRating(line);
  if (standing === "above") {
    return isFinal
      ? `You lead. The next best has ${rating}.`
      : `You are inside the cut. The first player out has ${rating}.`;
  }
  const goal = isFinal ? "the lead" : "the cut";
  if (gamesLeft === 0 && standing === "level") return `You are tied for ${goal}, at ${rating}.`;
  if (gamesLeft === 0) return `You needed more than ${rating} for ${goal}.`;
  if (ways.length === 0) return `You need more than ${rating} for ${goal}, which is out of reach now.`;
  const games = gamesLeft === 1 ? "your last game" : `your ${counted(gamesLeft, "game")} left`;
  const how = ways.map((way) => describeWay(way, gamesLeft)).join(", or ");
  return `For ${goal} you must pass ${rating}. In ${games} that takes ${how}.`;
}
