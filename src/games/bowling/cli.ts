import { type Command, InvalidArgumentError, Option } from "commander";
import { columnOption, wholeNumber } from "../../text/flags.ts";
import { type Counts, pinsOf, readCounts, writeCounts } from "./rules/counts.ts";
import { BONUSES, FOUL_PINS, LAST_SAVES, MOST_CUBES, STANDARD } from "./rules/cube.ts";
import { ROLES } from "./sheet/roles.ts";

const MOST_PINS = 30;

function pinCounts(text: string): Counts {
  const counts = readCounts(text.replaceAll(" ", ""));
  if (counts && pinsOf(counts) >= 1 && pinsOf(counts) <= MOST_PINS) return counts;
  throw new InvalidArgumentError(`It must be 1 to ${MOST_PINS} pins by size, as in 5L5M5S or 10S.`);
}

const EXAMPLE = `
A sheet has a line a player: pins by size (3L2M1S) or pips (14), X / * for all
that stood, - for a miss and F for a foul. A CSV has a row a player, name first.

Example:
  echo "Ada: X | 3L2M1S / | 1L 2M2S * | F 2L - | X X X X" | rumpus bowling score -`;

export default function declare(program: Command): void {
  const choice = (flags: string, help: string, values: readonly string[]): Option =>
    new Option(flags, help).choices(values).default(values[0]);
  program
    .command("bowling")
    .description("tools for Venusian Bowling")
    .addHelpText("after", "\nExample:\n  rumpus bowling score friday.csv")
    .command("score")
    .description("score a sheet, written in the notation or saved as CSV or .xlsx")
    .argument("<file>", "a sheet, or - for standard input")
    .addOption(choice("--bonus <counts>", "what a bonus ball counts", BONUSES))
    .addOption(choice("--last-save <earns>", "what a save in the last cube earns", LAST_SAVES))
    .addOption(choice("--foul-pins <are>", "what becomes of pins felled by a foul", FOUL_PINS))
    .option("--cubes <count>", "cubes in a game", wholeNumber(1, MOST_CUBES), STANDARD.cubes)
    .option("--balls <count>", "balls in a cube", wholeNumber(2, 3), STANDARD.balls)
    .addOption(
      new Option("--rack <pins>", "the pins, by size")
        .argParser(pinCounts)
        .default(STANDARD.rack, writeCounts(STANDARD.rack)),
    )
    .addOption(columnOption(ROLES))
    .option("--sheet <name>", "the sheet of an .xlsx workbook")
    .option("--json", "print one JSON document")
    .addHelpText("after", EXAMPLE)
    .action(async (file, flags) => (await import("./sheet/score-file.ts")).scoreFile(file, flags));
}
