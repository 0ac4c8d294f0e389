import { setUp } from "./set-up.mjs";

setUp();
await import("../dist/node/rumpus.js");
