import type { Contest } from "../../../kernel/contest.ts";

const contest: Contest = {
  title: "Pig",
  ranking: "total",
  // A six, rolled one point short of the highest goal.
  topScore: () => 105,
};

export default contest;
