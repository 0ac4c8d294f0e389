import { type Command, Option } from "commander";
import { columnOption, wholeNumber } from "../text/flags.ts";
import { ROLES } from "./files/roles.ts";
import { TOURNAMENT_GAMES, USUAL_GAME } from "./rules/contests.ts";

const EXAMPLES = `
Examples:
  rumpus tournament standings ice-offs.csv --best 3 --of 5
  rumpus tournament standings games.csv --format 1990
  rumpus tournament standings club.csv --column "Pts=ignore" --column "V=wins"`;

export default function declareTournament(program: Command): void {
  program
    .command("tournament")
    .description("work with a tournament's results")
    .command("standings")
    .description("rank a CSV or .xlsx file of results: a scoreboard, or a list of games")
    .argument("<file>", "the results, or - for standard input")
    .option("--best <count>", "count only each player's best games", wholeNumber(1, 50))
    .option("--of <count>", "look only at each player's first games", wholeNumber(1, 1000))
    .option("--opponents <count>", "different opponents that the best games need (6 with --best 3)", wholeNumber(0, 99))
    .option("--format <name>", "count as 1990, modern or club-night does, or a format's JSON file")
    .option("--phase <name>", "rank this phase alone")
    .addOption(
      new Option("--game <game>", "the game, which sets the top score and the ranking")
        .choices(TOURNAMENT_GAMES)
        .default(USUAL_GAME),
    )
    .addOption(columnOption(ROLES))
    .option("--header <line>", "the line that has the headings, or 0 for none", wholeNumber(0, 100_000))
    .option("--sheet <name>", "the sheet of an .xlsx workbook")
    .option("--json", "print one JSON document")
    .addHelpText("after", EXAMPLES)
    .action(async (file, flags, command) =>
      (await import("./print-standings.ts")).printStandings(file, flags, command),
    );
}
