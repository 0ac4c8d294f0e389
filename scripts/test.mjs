import { installMissingPrograms } from "./programs.mjs";
import { run, setUp } from "./set-up.mjs";

setUp();
installMissingPrograms();
run(process.execPath, ["node_modules/vitest/vitest.mjs", "run", ...process.argv.slice(2)]);
