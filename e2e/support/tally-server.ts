// `rumpus serve`, with the test game beside the real ones.
import { fileURLToPath } from "node:url";
import { Command } from "commander";
import { loadGames } from "../../src/catalog/rules.ts";
import { serve } from "../../src/cli/serve.ts";
import { withServeFlags } from "../../src/cli/serve-flags.ts";
import { tally } from "../../src/table/testing/tally.ts";

const games = new Map([...(await loadGames()), [tally.id, tally]]);
const pages = fileURLToPath(new URL("../../web", import.meta.url));
const program = new Command();
withServeFlags(program.command("serve")).action((flags, command) => serve(flags, command, { games, pages }));
await program.parseAsync();
