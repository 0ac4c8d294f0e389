/** The oldest browsers that the pages work in. TVs of 2024 have Chromium 108. src/web/too-old.css turns older ones away. */
export const OLDEST_BROWSERS = { chrome: "108", safari: "16.4", firefox: "121" };

/** The same, as Vite spells them. */
export const TARGETS = [
  ...Object.entries(OLDEST_BROWSERS).map(([name, version]) => name + version),
  `ios${OLDEST_BROWSERS.safari}`,
];
