/** The page distrusts a touch that claims to be much older than this. */
const OLDEST_STAMP = 7000;

/** Resolves once this control takes taps: one that has just appeared or changed ignores them for a moment. */
export function settled(control) {
  return control.evaluate(async (element) => {
    while (element.closest("[data-fresh]:not([data-backdrop])"))
      await new Promise((resolve) => setTimeout(resolve, 16));
  });
}

/** A real finger over the middle of a control, or over `position` in it. Its touches are stamped in milliseconds. */
async function fingerOver(control, position) {
  await settled(control);
  await control.tap({ trial: true, position });
  const box = await control.boundingBox();
  const point = { x: box.x + (position?.x ?? box.width / 2), y: box.y + (position?.y ?? box.height / 2) };
  const session = await control.page().context().newCDPSession(control.page());
  const send = (type, touchPoints, at = Date.now()) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: at / 1000 });
  const down = (at) => send("touchStart", [point], at);
  const up = (at) => send("touchEnd", [], at);
  // Sent together, so that a busy machine cannot stretch a tap into a long press.
  const tap = (at) => Promise.all([down(at), up(at + 1)]);
  return { down, up, tap };
}

/** Lets the page handle the touches that it has been sent. */
function drawn(page) {
  return page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
}

/**
 * Taps a control twice on one spot, `gap` milliseconds apart. The second touch waits for `between`, which should wait
 * for what the first one brings up. It carries the time at which it was due, as a touch on a busy phone does, so a slow
 * machine cannot turn it into a deliberate tap.
 */
export async function doubleTap(control, { gap = 200, between = () => {}, position } = {}) {
  const finger = await fingerOver(control, position);
  const due = Date.now() + gap;
  await finger.tap(due - gap);
  await Promise.all([between(), new Promise((resolve) => setTimeout(resolve, due - Date.now()))]);
  await finger.tap(Math.max(due, Date.now() - OLDEST_STAMP));
  await drawn(control.page());
}

/** Keeps a finger on a control until `done` settles, and then lifts it, which clicks whatever is there by then. */
export async function hold(control, done) {
  const finger = await fingerOver(control);
  await finger.down();
  await done();
  await finger.up();
  await drawn(control.page());
}

/** A finger on its way to a control lands just after `change` has put something else there. */
export async function tapDuring(control, change) {
  const finger = await fingerOver(control);
  const began = Date.now();
  await change();
  await finger.tap(Math.max(began, Date.now() - OLDEST_STAMP));
  await drawn(control.page());
}
