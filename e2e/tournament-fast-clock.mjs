// Loaded before the server with --import, so that a weekend of bots' games passes in seconds. The clock runs fast from
// one moment, FAST_FROM, so it carries on where it should after a restart.
const SPEED = 100;
const from = Number(process.env.FAST_FROM);
const { now: date } = Date;
const elapsed = performance.now.bind(performance);

Date.now = () => from + (date() - from) * SPEED;
performance.now = () => elapsed() * SPEED;
// The server's regular rounds only need to keep up, and at full speed they would be most of its work.
for (const [name, speed] of Object.entries({ setTimeout: SPEED, setInterval: 5 })) {
  const set = globalThis[name];
  globalThis[name] = (call, wait = 0, ...rest) => set(call, wait / speed, ...rest);
}
