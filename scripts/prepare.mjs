// npm runs this after it installs the project, and before it packs it.
import { cpSync, existsSync, lstatSync, realpathSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { install, markInstalled, root, setUp } from "./set-up.mjs";

/**
 * To prepare a git URL, npm runs `npm install` in a temporary clone. Under `-g` that install is global too, so it
 * replaces the half-installed package with a link to the clone, which is then deleted. This returns that link.
 */
function doomedLink() {
  const { npm_config_global: isGlobal, npm_config_global_prefix: prefix } = process.env;
  if (isGlobal !== "true" || !prefix || !basename(root).startsWith("git-clone")) return undefined;
  const path = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", "rumpus");
  const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink && realpathSync(path) === realpathSync(root) ? path : undefined;
}

const link = doomedLink();
if (link) unlinkSync(link);

// The build's tools are missing when npm has left out the dev dependencies.
if (existsSync(join(root, "node_modules", "vite"))) markInstalled();
setUp();

if (link) {
  for (const file of ["package.json", "package-lock.json", "dist/node"])
    cpSync(join(root, file), join(link, file), { recursive: true });
  install(link, "--omit=dev");
}
