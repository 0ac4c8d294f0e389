// Loaded before the server with --import, so that a weekend of bots' games passes in seconds. The clock runs fast from
// one moment, FAST_FROM, so it carries on where it should after a restart.
const SPEED = 30;
const from = Number(process.env.FAST_FROM);
const { now: date } = Date;
const elapsed = performance.now.bind(performance);

Date.now = () => from + (date() - from) * SPEED;
performance.now = () => elapsed() * SPEED;
for (const name of ["setTimeout", "setInterval"]) {
  const set = globalThis[name];
  globalThis[name] = (call, wait = 0, ...rest) => set(call, wait / SPEED, ...rest);
}
