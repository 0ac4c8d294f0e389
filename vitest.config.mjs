import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";

/** Installing the package takes longest and browsers next, so they start first and the run ends on short tests. */
class LongestFirst extends BaseSequencer {
  async sort(files) {
    const rank = ({ moduleId }) => ["/e2e/package.", "/e2e/", ""].findIndex((part) => moduleId.includes(part));
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

export default defineConfig({
  test: {
    include: ["src/**/*.test.{ts,tsx}", "e2e/**/*.test.ts"],
    setupFiles: ["e2e/support/seed-properties.ts"],
    // These only catch a hang: no test measures time.
    testTimeout: 180_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
    // Browser tests spend a good part of their time on countdowns.
    maxWorkers: availableParallelism() > 1 ? 3 : 2,
    sequence: { sequencer: LongestFirst },
  },
});
