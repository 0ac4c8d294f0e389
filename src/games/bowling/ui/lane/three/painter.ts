import { Mesh, PerspectiveCamera, type Texture, WebGLRenderer } from "three";
import { PAINTS } from "../../../../../pyramids/colours.ts";
import { degrees, type Pose, radians } from "../../../rules/space.ts";
import { fromSide } from "../../../rules/throw.ts";
import { LANE_COLOURS } from "../looks.ts";
import type { Eye, Painter, Picture } from "../picture.ts";
import { type Body, ballBody, light, pinBody } from "./bodies.ts";
import { buildScenery } from "./scenery.ts";
import { pinFace } from "./textures.ts";

/** The least that the camera takes in, in degrees, whatever the shape of the screen. */
const LEAST_VIEW = { up: 47, across: 42 };
const PIN_OPACITY = 0.93;

export function threePainter(canvas: HTMLCanvasElement): Painter {
  const renderer = new WebGLRenderer({ canvas, alpha: true, antialias: true });
  renderer.shadowMap.enabled = true;
  const { scene, lights, foulLine, guide } = buildScenery();
  const camera = new PerspectiveCamera(LEAST_VIEW.up, 1, 40, 2000);
  camera.up.set(0, 0, 1);
  const bodies = new Map<string, Body>();
  const faces = new Map<string, Texture>();

  const place = (name: string, make: () => Body, { at, turn }: Pose, opacity: number): Body => {
    const body = kept(bodies, name, make);
    if (!body.parent) scene.add(body);
    body.position.set(...at);
    body.quaternion.set(...turn);
    body.material.opacity = opacity;
    body.castShadow = opacity > 0.5;
    body.visible = at[2] > -150;
    return body;
  };
  const placeAll = ({ pins, ball, colour, lit }: Picture): void => {
    for (const body of bodies.values()) body.visible = false;
    for (const pin of pins) {
      const kind = `${colour} ${pin.size}`;
      const make = (): Body =>
        pinBody(
          pin.size,
          kept(faces, kind, () => pinFace(pin.size, PAINTS[colour])),
        );
      const body = place(`${kind} ${pin.id}`, make, pin, PIN_OPACITY * (pin.opacity ?? 1));
      light(body, lit?.includes(pin.id) ?? false);
    }
    if (ball) place(ball.id, () => ballBody(ball.id), ball, ball.opacity ?? 1);
  };

  return {
    paint(picture, width, height) {
      if (canvas.width !== width || canvas.height !== height) renderer.setSize(width, height, false);
      aimCamera(camera, picture.eye, width / height);
      lights.rotation.z = radians(picture.eye.side);
      foulLine.color.set(picture.isFoul ? LANE_COLOURS.foul : LANE_COLOURS.line);
      guide.visible = picture.guide !== undefined;
      if (picture.guide) {
        const { from, to } = picture.guide;
        guide.position.set(from.x, from.y, 0);
        guide.rotation.z = Math.atan2(from.x - to.x, to.y - from.y);
        guide.scale.y = Math.hypot(to.x - from.x, to.y - from.y);
      }
      placeAll(picture);
      renderer.render(scene, camera);
    },
    dispose() {
      scene.traverse((part) => {
        if (!(part instanceof Mesh)) return;
        for (const held of [part.geometry, part.material.map, part.material.matcap, part.material]) held?.dispose();
      });
      renderer.dispose();
      renderer.forceContextLoss();
    },
  };
}

function kept<Value>(store: Map<string, Value>, name: string, make: () => Value): Value {
  const value = store.get(name) ?? make();
  store.set(name, value);
  return value;
}

function aimCamera(camera: PerspectiveCamera, { side, back, height, short }: Eye, aspect: number): void {
  const from = fromSide(side, 0, -back);
  const to = fromSide(side, 0, -short);
  camera.position.set(from.x, from.y, height);
  camera.lookAt(to.x, to.y, 0);
  camera.aspect = aspect;
  camera.fov = Math.max(LEAST_VIEW.up, 2 * degrees(Math.atan(Math.tan(radians(LEAST_VIEW.across / 2)) / aspect)));
  camera.updateProjectionMatrix();
}
