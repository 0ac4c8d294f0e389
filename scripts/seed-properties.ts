import fc from "fast-check";

// Every run tries the same cases, unless RUMPUS_TEST_SEED asks for others.
fc.configureGlobal({ seed: Number(process.env.RUMPUS_TEST_SEED ?? 1990) });
