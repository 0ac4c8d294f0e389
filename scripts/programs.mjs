// The programs that some tests start: where they are, and how to get them.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Debian keeps the server's programs off the PATH. */
function debianPostgres() {
  const folder = "/usr/lib/postgresql";
  return existsSync(folder) ? readdirSync(folder).map((version) => join(folder, version, "bin")) : [];
}

const PROGRAMS = {
  chromium: {
    // The same browser without its windows, which take nearly half of a test's time.
    apt: "chromium-headless-shell",
    names: ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "Google Chrome", "chrome"],
    folders: ["/Applications/Google Chrome.app/Contents/MacOS", "C:\\Program Files\\Google\\Chrome\\Application"],
  },
  ffmpeg: { apt: "ffmpeg" },
  postgres: { apt: "postgresql", folders: debianPostgres() },
  redis: { apt: "redis-server", names: ["redis-server", "valkey-server"] },
  nginx: { apt: "nginx-light", folders: ["/usr/sbin"] },
  prlimit: { apt: "util-linux" },
  pdftotext: { apt: "poppler-utils" },
};

/** The program's path. RUMPUS_TEST_CHROMIUM and so on name one that is somewhere else. */
export function findProgram(program) {
  const { names = [program], folders = [] } = PROGRAMS[program];
  const places = [...folders, ...(process.env.PATH ?? "").split(delimiter)];
  const paths = names.flatMap((name) => places.map((folder) => join(folder, name)));
  const chosen = process.env[`RUMPUS_TEST_${program.toUpperCase()}`];
  return chosen ?? paths.flatMap((path) => [path, `${path}.exe`]).find((path) => existsSync(path));
}

/** For `describe.skipIf`. Under CI a missing program is a failure. */
export function lacks(...programs) {
  const missing = programs.filter((program) => !findProgram(program));
  if (missing.length > 0 && process.env.CI === "true") throw new Error(advice(missing));
  return missing.length > 0;
}

function advice(missing) {
  const packages = missing.map((program) => PROGRAMS[program].apt).join(" ");
  return `Some tests need ${missing.join(", ")} on the PATH. On Debian or Ubuntu: sudo apt-get install ${packages}`;
}

export function installMissingPrograms(programs) {
  const missing = () => programs.filter((program) => !findProgram(program));
  if (missing().length > 0 && process.getuid?.() === 0 && existsSync("/usr/bin/apt-get")) {
    const packages = missing().map((program) => PROGRAMS[program].apt);
    const how = { stdio: ["ignore", "ignore", "inherit"], env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } };
    console.error(`Installing ${packages.join(", ")} for the tests...`);
    spawnSync("apt-get", ["update", "-qq"], how);
    spawnSync("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...packages], how);
  }
  if (missing().length > 0) console.error(`${advice(missing())}\nUntil then they are skipped.`);
}
