import type { Contest, ContestTimer } from "../../../kernel/contest.ts";
import { PER_SIZE, SIZES } from "../../../pyramids/sizes.ts";
import { MEAN_ROLLED_MINUTES, rollMinutes, USUAL_MINUTES } from "./timer.ts";

const STASH_PIPS = SIZES.reduce((sum, pips) => sum + pips * PER_SIZE, 0);

const timer: ContestTimer = {
  read({ timer: kind, timerMinutes = USUAL_MINUTES, timerHidden }) {
    const isHidden = Boolean(timerHidden);
    if (kind === "rolled") return { minutes: MEAN_ROLLED_MINUTES, isHidden, roll: rollMinutes };
    return kind === "set" ? { minutes: Number(timerMinutes), isHidden } : undefined;
  },
  write: (timerMinutes, timerHidden) => ({
    timer: "set",
    timerMinutes,
    ...(timerHidden !== undefined && { timerHidden }),
  }),
  veil(options) {
    const { timerMinutes: _secret, ...rest } = options;
    return options.timerHidden ? rest : options;
  },
};

const contest: Contest = {
  title: "Icehouse",
  ranking: "rating",
  topScore: () => STASH_PIPS,
  options: { conduct: "strict", coach: false },
  heats: "Ice-offs",
  note: "A game of Icehouse that you end in the icehouse scores 0.",
  realTables: { option: "pyramids", pieces: "pyramids" },
  knockOut: {
    figure: "inIcehouse",
    phrase: "in the icehouse",
    heading: "Icehouse?",
    spellings: ["iced", "icehouse", "ice house"],
  },
  timer,
};

export default contest;
