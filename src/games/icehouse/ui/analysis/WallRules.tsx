import { type ReactElement, useMemo } from "react";
import { ColourMark } from "../../../../ui/ColourMark.tsx";
import { type Judgement, judge } from "../../rules/judge.ts";
import { PIECE_COLOURS, type Position, WALL_RULES, type WallRule } from "../../rules/pieces.ts";
import styles from "./Analysis.module.css";

const NAMES: Readonly<Record<WallRule, string>> = { standard: "Standard", number12: "Number 12's", none: "No walls" };
const UNDER: Readonly<Record<WallRule, string>> = {
  standard: "By the standard rule",
  number12: "By Number 12's rule",
  none: "With no walls",
};

type Judgements = Readonly<Record<WallRule, Judgement>>;

export function useJudgements({ pieces }: Position): Judgements {
  return useMemo(() => {
    const by = (walls: WallRule): Judgement => judge({ walls, pieces });
    return { standard: by("standard"), number12: by("number12"), none: by("none") };
  }, [pieces]);
}

/** What the other wall rules make of a piece, where they differ. */
export function disagreement(judgements: Judgements, walls: WallRule, id: string): string {
  const statusBy = (rule: WallRule): string | undefined => judgements[rule].pieces[id]?.status;
  const others = WALL_RULES.filter((rule) => statusBy(rule) !== statusBy(walls));
  return others.map((rule) => `${UNDER[rule]} it is ${statusBy(rule)}.`).join(" ");
}

interface Props {
  readonly judgements: Judgements;
  readonly walls: WallRule;
  onChange(walls: WallRule): void;
}

/** The scores under each wall rule, side by side. The chosen one is the one that is drawn. */
export function WallRules({ judgements, walls, onChange }: Props): ReactElement {
  return (
    <fieldset className={styles.rules} aria-label="Wall rule">
      {WALL_RULES.map((rule) => (
        <button key={rule} type="button" aria-pressed={rule === walls} onClick={() => onChange(rule)}>
          <b>{NAMES[rule]}</b>
          <span className={styles.scores}>
            {PIECE_COLOURS.filter((colour) => judgements[rule].scores[colour] !== undefined).map((colour) => (
              <span key={colour}>
                <ColourMark colour={colour} size="1em" /> {judgements[rule].scores[colour]}
              </span>
            ))}
          </span>
        </button>
      ))}
    </fieldset>
  );
}
