import type { Command } from "commander";

/** Each only declares its commands, and imports their work when one is run. */
export const COMMANDS: readonly ((program: Command) => void)[] = Object.values(
  import.meta.glob<(program: Command) => void>(["../games/*/cli.ts", "../tournament/cli.ts"], {
    import: "default",
    eager: true,
  }),
);
