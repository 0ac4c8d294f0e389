import { PYRAMIDS } from "../../../pyramids/sizes.ts";
import { PinBodies } from "../physics/pin-bodies.ts";
import { runThrow } from "../physics/run-throw.ts";
import { buildWorld, poseOf } from "../physics/world.ts";
import { isOverPad, PAD, TABLE_REACH } from "../rules/pad.ts";
import { NESTING, setUp, sheathedBy, tip } from "../rules/pins.ts";
import { toLocal, toWorld } from "../rules/space.ts";

/** Contacts are soft, and overlap for a step or two. So many millimetres of that is a touch and not a way through. */
const SKIN = 2;

const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);

/** The furthest that any pin's base or tip moves, in millimetres, while a rack stands untouched and kept awake. */
export function driftOf(rack, seconds) {
  const world = buildWorld();
  const pins = setUp(rack);
  const { bodies } = new PinBodies(world, pins);
  world.timestep = 1 / 240;
  let drift = 0;
  for (let step = 0; step < seconds * 240; step++) {
    for (const body of bodies) body.wakeUp();
    world.step();
    for (const [index, pin] of pins.entries()) {
      const pose = poseOf(bodies[index]);
      for (const point of [[0, 0, 0], tip(pin.size)]) {
        drift = Math.max(drift, apart(toWorld(pin, point), toWorld(pose, point)));
      }
    }
  }
  world.free();
  return drift;
}

/** How far a point, in a pin's own frame, is inside its sloping sides. */
function depthIn(size, [x, y, z]) {
  const { base, height } = PYRAMIDS[size];
  return ((base / 2) * (1 - z / height) - Math.max(Math.abs(x), Math.abs(y))) * Math.cos(Math.atan(base / 2 / height));
}

/** Whether a straight path, in a pin's own frame, enters the pin's core: the pyramid less its skin. */
function crossesCore(size, from, to) {
  const samples = Math.ceil(apart(from, to)) + 1;
  for (let sample = 0; sample <= samples; sample++) {
    const point = from.map((start, axis) => start + ((to[axis] - start) * sample) / samples);
    if (point[2] > SKIN && depthIn(size, point) > SKIN) return true;
  }
  return false;
}

/** The middle of a body's bulk. A hollow pin's is in its cap. */
function heartOf(pin) {
  if (!pin) return [0, 0, 0];
  const { height } = PYRAMIDS[pin.size];
  return [0, 0, pin.upper ? height - NESTING + 1 : height / 3];
}

function energyOf(body) {
  const { x, y, z } = body.linvel();
  const spin = body.angvel();
  const { m11, m12, m13, m22, m23, m33 } = body.effectiveAngularInertia();
  const [a, b, c] = [spin.x, spin.y, spin.z];
  const turning = m11 * a * a + m22 * b * b + m33 * c * c + 2 * (m12 * a * b + m13 * a * c + m23 * b * c);
  return (body.mass() * (x * x + y * y + z * z) + turning) / 2 + body.mass() * 981 * body.worldCom().z;
}

/**
 * Runs a throw and follows every body from step to step, with geometry of its own and none of the engine's. To pass
 * through something, a body's heart has to get inside it, or a tip inside a hollow pin has to leave by a wall.
 */
export function inspect(input, run = runThrow) {
  const passes = new Set();
  const sheathed = new Set(
    input.pins.flatMap((pin) => sheathedBy(pin, input.pins).map(({ id }) => `${id} in ${pin.id}`)),
  );
  let last;
  let firstEnergy;
  let mostEnergy = 0;
  const done = run(input, (bodies) => {
    const now = bodies.map((body, index) => {
      const pose = poseOf(body);
      return { pose, heart: toWorld(pose, heartOf(input.pins[index])) };
    });
    for (const [index, { heart, pose }] of now.entries()) {
      const [x, y, z] = heart;
      const isOverTable = Math.max(Math.abs(x), Math.abs(y)) < TABLE_REACH - 40;
      if (isOverPad({ x, y }, -2) && z < -2) passes.add(`${index} through the pad`);
      if (isOverTable && z < -2 - PAD.thickness && z > -60) passes.add(`${index} through the table`);

      const mine = input.pins[index];
      for (const [other, pin] of input.pins.entries()) {
        if (!bodies[index].isEnabled() || !bodies[other].isEnabled()) continue;
        if (other === index || !last || apart(heart, now[other].heart) > 80) continue;
        if (sheathed.has(`${mine?.id} in ${pin.id}`)) {
          const point = toLocal(now[other].pose, toWorld(pose, tip(mine.size)));
          if (point[2] < 0) sheathed.delete(`${mine.id} in ${pin.id}`);
          else if (point[2] > SKIN && depthIn(pin.size, point) < -5)
            passes.add(`${index} through the wall of pin ${other}`);
          continue;
        }
        const path = [toLocal(last[other].pose, last[index].heart), toLocal(now[other].pose, heart)];
        if (crossesCore(pin.size, ...path)) passes.add(`${index} through pin ${other}`);
      }
    }
    const energy = bodies.reduce((sum, body) => sum + (body.isEnabled() ? energyOf(body) : 0), 0);
    firstEnergy ??= energy;
    mostEnergy = Math.max(mostEnergy, energy);
    last = now;
  });
  return { ...done, passes: [...passes], energyGain: mostEnergy / firstEnergy - 1 };
}
