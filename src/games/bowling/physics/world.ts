import RAPIER from "@dimforge/rapier3d-deterministic-compat";
import { BALLS, type BallId } from "../rules/balls.ts";
import { PAD, TABLE_REACH } from "../rules/pad.ts";
import { cornersOf } from "../rules/solids.ts";
import type { Pose, Vector } from "../rules/space.ts";
import type { Release } from "../rules/throw.ts";
import { ROUNDING } from "./hulls.ts";

await RAPIER.init();

/** The engine works in centimetres and grams. In metres its tolerances are as big as a small pin. */
export const MM = 0.1;
const GRAVITY = -981;

export const MATERIALS = {
  plastic: { friction: 0.5, restitution: 0.75 },
  rubber: { friction: 0.9, restitution: 0.3 },
  wood: { friction: 0.35, restitution: 0.4 },
};

/** The pad and the table reach this far down, so that nothing can cross them in one step. */
const SLAB = 60;
/** A member of the sixteenth collision group, which meets every group. The pins have the other fifteen. */
const NOT_A_PIN = 0x8000ffff;

export function buildWorld(): RAPIER.World {
  const world = new RAPIER.World({ x: 0, y: 0, z: GRAVITY });
  world.profilerEnabled = false;
  const settings = world.integrationParameters;
  settings.lengthUnit = 10;
  settings.contact_natural_frequency = 240;
  settings.normalizedAllowedLinearError = 0.0005;
  settings.normalizedPredictionDistance = 0.01;

  const { rubber, wood } = MATERIALS;
  const slab = (width: number, depth: number, top: number, surface: typeof wood): void => {
    const shape = RAPIER.ColliderDesc.cuboid((width / 2) * MM, (depth / 2) * MM, (SLAB / 2) * MM)
      .setTranslation(0, 0, (top - SLAB / 2) * MM)
      .setCollisionGroups(NOT_A_PIN)
      .setFriction(surface.friction)
      .setFrictionCombineRule(RAPIER.CoefficientCombineRule.Max)
      .setRestitution(surface.restitution)
      .setRestitutionCombineRule(RAPIER.CoefficientCombineRule.Min);
    world.createCollider(shape);
  };
  slab(PAD.width, PAD.depth, 0, rubber);
  slab(2 * TABLE_REACH, 2 * TABLE_REACH, -PAD.thickness, wood);
  return world;
}

/** `world.step()`, less its search for bodies that have come or gone, since none do in a throw. */
export function advance(world: RAPIER.World): void {
  world.physicsPipeline.step(
    world.gravity,
    world.integrationParameters,
    world.islands,
    world.broadPhase,
    world.narrowPhase,
    world.bodies,
    world.colliders,
    world.softBodies,
    world.impulseJoints,
    world.multibodyJoints,
    world.ccdSolver,
  );
}

export function addBall(world: RAPIER.World, ball: BallId, release: Release): RAPIER.RigidBody {
  const { solid, radius, mass, restitution } = BALLS[ball];
  const { x, y, z } = scaled(release.velocity, MM);
  const body = world.createRigidBody(bodyAt(release).setLinvel(x, y, z).setAngvel(scaled(release.spin, 1)));
  const shape = solid === "sphere" ? RAPIER.ColliderDesc.ball(radius * MM) : hull(cornersOf(solid, radius - ROUNDING));
  world.createCollider(
    shape
      .setCollisionGroups(NOT_A_PIN)
      .setMass(mass)
      .setFriction(MATERIALS.plastic.friction)
      .setRestitution(restitution),
    body,
  );
  return body;
}

export function poseOf(body: RAPIER.RigidBody): Pose {
  const at = body.translation();
  const { x, y, z, w } = body.rotation();
  return { at: [at.x / MM, at.y / MM, at.z / MM], turn: [x, y, z, w] };
}

export function bodyAt({ at, turn: [x, y, z, w] }: Pose): RAPIER.RigidBodyDesc {
  return RAPIER.RigidBodyDesc.dynamic()
    .setTranslation(at[0] * MM, at[1] * MM, at[2] * MM)
    .setRotation({ x, y, z, w });
}

function scaled([x, y, z]: Vector, scale: number): RAPIER.Vector {
  return { x: x * scale, y: y * scale, z: z * scale };
}

export function hull(points: readonly Vector[]): RAPIER.ColliderDesc {
  const corners = new Float32Array(points.flat().map((length) => length * MM));
  const shape = RAPIER.ColliderDesc.roundConvexHull(corners, ROUNDING * MM);
  if (!shape) throw new Error("these points have no hull");
  return shape;
}
