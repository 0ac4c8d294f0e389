// npm runs this after it installs the project, and before it packs it.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { markInstalled, root, setUp } from "./set-up.mjs";

// The build's tools are missing when npm has left out the dev dependencies.
if (existsSync(join(root, "node_modules", "vite"))) markInstalled();
setUp();
