// The tiers of tests. A file's path says which it is in, and each command runs its own tier and those before it.

const LONG = "src/**/*.long.test.{ts,tsx}";

export const TIERS = {
  /** `npm run test:quick`: rules and units. */
  quick: {
    include: ["src/**/*.test.{ts,tsx}", "scripts/**/*.test.ts"],
    exclude: [LONG],
    needsBuild: false,
    programs: [],
  },
  /** `npm test` adds the long simulations, */
  long: {
    include: [LONG],
    exclude: [],
    needsBuild: false,
    programs: [],
  },
  /** and the browser and the real server. */
  standard: {
    include: ["e2e/**/*.test.ts"],
    exclude: ["e2e/slow/**"],
    needsBuild: true,
    programs: ["chromium", "ffmpeg", "pdftotext", "postgres"],
  },
  /** `npm run test:all`: the longest games and faults, the cluster, and whatever installs a copy of the project. */
  slow: {
    include: ["e2e/slow/**/*.test.ts"],
    exclude: [],
    needsBuild: true,
    programs: ["chromium", "ffmpeg", "nginx", "pdftotext", "postgres", "prlimit", "redis"],
  },
};
