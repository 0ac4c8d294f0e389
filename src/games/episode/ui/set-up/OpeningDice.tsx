import { type ReactElement, useState } from "react";
import { Button } from "../../../../ui/Button.tsx";
import { classes } from "../../../../ui/classes.ts";
import { toast } from "../../../../ui/toast.tsx";
import { openingDice } from "../../rules/set-up.ts";
import { AREAS, SKILLS } from "../../rules/ship.ts";
import { Die, DiePicker } from "../Die.tsx";
import shared from "../Screen.module.css";
import { useTable } from "../table.ts";
import { AREA_NAMES, SKILL_NAMES } from "../words.ts";

const PURPOSES = [
  ...SKILLS.map((skill) => `your ${SKILL_NAMES[skill]} skill`),
  ...AREAS.map((area) => `the energy in the ${AREA_NAMES[area]}`),
  "extra energy",
];

/** The opening rolls with real dice, one at a time. */
export function OpeningDice({ seat }: { readonly seat: number }): ReactElement {
  const { options, nameOf, act } = useTable();
  const [faces, setFaces] = useState<readonly number[]>([]);
  const count = openingDice(options);
  const pick = (face: number): void => {
    if (face === 1 && options.rerollOnes && faces.length < SKILLS.length) toast("A skill of 1 is rolled again.");
    else if (faces.length + 1 < count) setFaces([...faces, face]);
    else void act(seat, { type: "rollUp", faces: [...faces, face] });
  };
  return (
    <section className={classes(shared.panel, shared.middle)}>
      <h2 aria-live="polite">
        {nameOf(seat)}, roll die {faces.length + 1} of {count}{" "}
        <span className="unseen">for {PURPOSES[faces.length]}</span>
      </h2>
      <DiePicker label={`It is for ${PURPOSES[faces.length]}.`} onPick={pick} />
      <div className={shared.thrown}>
        {[...faces.entries()].map(([die, face]) => (
          <Die key={die} face={face} />
        ))}
      </div>
      <div className={shared.row}>
        <Button disabled={faces.length === 0} onClick={() => setFaces(faces.slice(0, -1))}>
          Take one back
        </Button>
        <Button onClick={() => act(seat, { type: "rollUp" })}>Roll them for me</Button>
      </div>
    </section>
  );
}
