import { useEffect, useState } from "react";
import { InputError } from "../../../../text/input-error.ts";
import type { Scoring } from "../../rules/cube.ts";
import { readSheet, type Sheet } from "../../sheet/read-sheet.ts";

interface Reading {
  readonly sheet?: Sheet;
  readonly problem?: string;
}

/** Scores some text as the command would. `scoring` must keep its identity between renders. */
export function useSheet(text: string, scoring: Scoring): Reading {
  const [reading, setReading] = useState<Reading>({});
  useEffect(() => {
    let isWanted = true;
    const read = async (): Promise<Reading> => {
      try {
        return text.trim() === "" ? {} : { sheet: await readSheet(text, scoring) };
      } catch (error) {
        return { problem: error instanceof InputError ? error.message : "The sheet could not be read. Try again." };
      }
    };
    void read().then((result) => isWanted && setReading(result));
    return () => {
      isWanted = false;
    };
  }, [text, scoring]);
  return reading;
}
