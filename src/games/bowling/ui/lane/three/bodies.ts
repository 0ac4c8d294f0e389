import {
  BufferGeometry,
  DoubleSide,
  Float32BufferAttribute,
  type Material,
  Mesh,
  MeshMatcapMaterial,
  MeshPhongMaterial,
  SphereGeometry,
  type Texture,
} from "three";
import type { Size } from "../../../../../pyramids/sizes.ts";
import { BALLS, type BallId } from "../../../rules/balls.ts";
import { baseCorners, tip } from "../../../rules/pins.ts";
import { type Face, facesOf } from "../../../rules/solids.ts";
import type { Vector } from "../../../rules/space.ts";
import { BALL_LOOKS } from "../looks.ts";
import { drawn } from "./textures.ts";

export type Body = Mesh<BufferGeometry, Material>;

/** A die's numbers are drawn in a grid of this many cells each way. */
const GRID = 5;
const CELL = 128;

function geometryOf(corners: readonly Vector[], uvs: readonly number[]): BufferGeometry {
  const geometry = new BufferGeometry();
  geometry.setAttribute("position", new Float32BufferAttribute(corners.flat(), 3));
  geometry.setAttribute("uv", new Float32BufferAttribute([...uvs], 2));
  geometry.computeVertexNormals();
  return geometry;
}

function bodyOf(geometry: BufferGeometry, material: Material): Body {
  return Object.assign(new Mesh(geometry, material), { castShadow: true });
}

/** Four faces and no base: a fallen pin shows that it is hollow. */
export function pinBody(size: Size, face: Texture): Body {
  const base = baseCorners(size);
  const corners = base.flatMap((corner, side) => [corner, base[(side + 1) % 4] as Vector, tip(size)]);
  const uvs = base.flatMap(() => [0, 0, 1, 0, 0.5, 1]);
  const look = { map: face, emissiveMap: face, specular: 0x666666, shininess: 50 };
  return bodyOf(geometryOf(corners, uvs), new MeshPhongMaterial({ ...look, side: DoubleSide, transparent: true }));
}

/** Makes a pin glow, or not. */
export function light({ material }: Body, isLit: boolean): void {
  if (material instanceof MeshPhongMaterial) material.emissive.set(isLit ? 0xb4b4b4 : 0x3c3c3c);
}

export function ballBody(id: BallId): Body {
  const { solid, radius } = BALLS[id];
  const look = { matcap: sheen(BALL_LOOKS[id].isMetal ?? false), transparent: true };
  if (solid === "sphere")
    return bodyOf(new SphereGeometry(radius, 28, 18), new MeshMatcapMaterial({ ...look, map: swirl(id) }));

  const faces = facesOf(solid, radius);
  const fans = faces.flatMap((face) => {
    const points = face.corners.map((corner, index) => ({ corner, place: placeInGrid(face, index) }));
    return points.slice(2).flatMap((point, index) => [points[0] ?? point, points[index + 1] ?? point, point]);
  });
  const uvs = fans.flatMap(({ place: [x, y] }) => [x / (GRID * CELL), 1 - y / (GRID * CELL)]);
  const geometry = geometryOf(
    fans.map(({ corner }) => corner),
    uvs,
  );
  return bodyOf(geometry, new MeshMatcapMaterial({ ...look, map: numbers(id, faces) }));
}

function cellOf({ number }: Face): [number, number] {
  return [(((number - 1) % GRID) + 0.5) * CELL, (Math.floor((number - 1) / GRID) + 0.5) * CELL];
}

/** A face is a regular polygon in its cell, standing on a side. */
function placeInGrid(face: Face, corner: number): [number, number] {
  const [x, y] = cellOf(face);
  const angle = (2 * Math.PI * (corner + 0.5)) / face.corners.length;
  return [x + 0.48 * CELL * Math.sin(angle), y + 0.48 * CELL * Math.cos(angle)];
}

function numbers(id: BallId, faces: readonly Face[]): Texture {
  const { body, ink } = BALL_LOOKS[id];
  return drawn(GRID * CELL, (pen) => {
    pen.fillStyle = body;
    pen.fillRect(0, 0, GRID * CELL, GRID * CELL);
    for (const face of faces) {
      const font = `800 ${face.corners.length === 3 ? 42 : 60}px "Outfit Variable", sans-serif`;
      Object.assign(pen, { font, fillStyle: ink, textAlign: "center", textBaseline: "middle" });
      const couldBeUpsideDown = faces.length > 6 && (face.number === 6 || face.number === 9);
      pen.fillText(`${face.number}${couldBeUpsideDown ? "." : ""}`, ...cellOf(face));
      Object.assign(pen, { strokeStyle: "rgb(255 255 255 / 65%)", lineWidth: 5 });
      pen.stroke(new Path2D(`M${face.corners.map((_, corner) => placeInGrid(face, corner).join(" ")).join("L")}Z`));
    }
  });
}

function swirl(id: BallId): Texture {
  const { body, ink } = BALL_LOOKS[id];
  return drawn(128, (pen) => {
    pen.fillStyle = body;
    pen.fillRect(0, 0, 128, 128);
    Object.assign(pen, { strokeStyle: ink, lineWidth: 14 });
    pen.stroke(new Path2D("M-64 64Q-32 134 0 64T64 64T128 64T192 64"));
  });
}

/** What a ball of this stuff reflects, by the way a surface faces: the bright sky above, and the table below. */
function sheen(isMetal: boolean): Texture {
  return drawn(64, (pen) => {
    const shades = isMetal
      ? ["#fff6d0", "#ffffff", "#8d97ad", "#f0f4ff", "#6a6f84", "#8a5a38"]
      : ["#fff", "#eee", "#bbb", "#777"];
    const slope = pen.createLinearGradient(18, 0, 46, 64);
    for (const [place, shade] of shades.entries()) slope.addColorStop(place / (shades.length - 1), shade);
    pen.fillStyle = slope;
    pen.fillRect(0, 0, 64, 64);
  });
}
