import type RAPIER from "@dimforge/rapier3d-deterministic-compat";
import { PYRAMIDS } from "../../../pyramids/sizes.ts";
import { type Pin, sheathedBy, tip } from "../rules/pins.ts";
import { toLocal, toWorld } from "../rules/space.ts";
import { hollow, solid } from "./hulls.ts";
import { bodyAt, hull, MATERIALS, MM, poseOf } from "./world.ts";

interface PinBody {
  readonly pin: Pin;
  readonly body: RAPIER.RigidBody;
  readonly outside: RAPIER.Collider;
  readonly walls: readonly RAPIER.Collider[];
  /** The pins whose tips are up inside this one. */
  inside: readonly Pin[];
}

const EVERYTHING = 0xffff;

/**
 * The pins, as bodies. One of the tree's upper pins is hollow to the pins inside it, until they slip out, and solid to
 * all else: at speed, a tip that met a wall of 1.3 mm from outside would stab through it.
 */
export class PinBodies {
  readonly bodies: readonly RAPIER.RigidBody[];
  private readonly all: readonly PinBody[];

  constructor(world: RAPIER.World, pins: readonly Pin[]) {
    this.all = pins.map((pin) => addPin(world, pin, sheathedBy(pin, pins)));
    this.bodies = this.all.map(({ body }) => body);
    for (const each of this.all) regroup(each);
  }

  /** To be called after every step. */
  unsheathe(): void {
    for (const upper of this.all) {
      if (upper.inside.length === 0) continue;
      const pose = poseOf(upper.body);
      const inside = this.all
        .filter(({ pin }) => upper.inside.includes(pin))
        .filter(({ pin, body }) => toLocal(pose, toWorld(poseOf(body), tip(pin.size)))[2] > 0);
      if (inside.length === upper.inside.length) continue;
      upper.inside = inside.map(({ pin }) => pin);
      regroup(upper);
    }
  }
}

/** Each pin is a collision group of its own. The ball, the pad and the table share the last one. */
function regroup({ pin, outside, walls, inside }: PinBody): void {
  const member = (1 << pin.id) << 16;
  const within = inside.reduce((groups, { id }) => groups | (1 << id), 0);
  outside.setCollisionGroups(member | (EVERYTHING & ~within));
  for (const wall of walls) {
    wall.setCollisionGroups(member | within);
    wall.setEnabled(within !== 0);
  }
}

function addPin(world: RAPIER.World, pin: Pin, inside: readonly Pin[]): PinBody {
  const { mass, base, height } = PYRAMIDS[pin.size];
  const [b, h] = [base * MM, height * MM];
  // Every pin weighs in as the thin shell that it is.
  const tipping = mass * (h ** 2 / 18 + b ** 2 / 12);
  const inertia = { x: tipping, y: tipping, z: (mass * b ** 2) / 6 };
  const body = world.createRigidBody(
    bodyAt(pin).setAdditionalMassProperties(mass, { x: 0, y: 0, z: h / 3 }, inertia, { x: 0, y: 0, z: 0, w: 1 }),
  );
  const { friction, restitution } = MATERIALS.plastic;
  const attach = (part: Parameters<typeof hull>[0]): RAPIER.Collider =>
    world.createCollider(hull(part).setDensity(0).setFriction(friction).setRestitution(restitution), body);
  return {
    pin,
    body,
    inside,
    outside: attach(solid(pin.size)),
    walls: inside.length > 0 ? hollow(pin.size).map(attach) : [],
  };
}
