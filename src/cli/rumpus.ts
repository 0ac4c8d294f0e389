#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import { COMMANDS } from "../catalog/commands.ts";
import { InputError } from "../text/input-error.ts";
import { plain } from "../text/terminal.ts";
import { declareCommands } from "./commands.ts";

const BAD_INPUT = 1;
const BAD_USAGE = 2;

// A reader such as `head` may close the pipe early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit(0);
});

const program = new Command("rumpus")
  .description("Icehouse, Venusian Bowling and the Episode Game, for a game night")
  .version(version)
  .addHelpText("after", "\nExample:\n  rumpus serve --port 8080")
  .showHelpAfterError("Add --help to see the usage.")
  .exitOverride();
for (const declare of [declareCommands, ...COMMANDS]) declare(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_USAGE;
  } else if (error instanceof InputError) {
    process.stderr.write(`rumpus: ${plain(error.message)}\n`, () => process.exit(BAD_INPUT));
  } else throw error;
}
