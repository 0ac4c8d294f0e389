import type { Contest } from "../../../kernel/contest.ts";
import { pipsOf, STASH } from "./counts.ts";
import { MOST_PINS, optionsSchema } from "./options.ts";

/** A strike counts its own rack and the three balls after it. */
const RACKS_IN_A_STRIKE = 4;
const USUAL_CUBES = optionsSchema.parse({}).cubes;

const contest: Contest = {
  title: "Venusian Bowling",
  ranking: "total",
  topScore({ cubes = USUAL_CUBES, rack }) {
    const heaviest = pipsOf(rack ? [0, 0, MOST_PINS] : STASH);
    return RACKS_IN_A_STRIKE * Number(cubes) * heaviest;
  },
  options: { tournament: true },
  note: "Venusian Bowling uses the tournament rack and the d20, and ranks by total score alone.",
  realTables: { option: "pyramids", pieces: "pyramids" },
};

export default contest;
