import { spawnSync } from "node:child_process";
import { findProgram } from "../../scripts/programs.mjs";

/** The face library's own demonstration photographs, and where the faces are in them. */
const PHOTOGRAPHS = {
  sample3: [
    [0.36, 0.335],
    [0.635, 0.26],
    [0.82, 0.315],
  ],
  sample6: [
    [0.18, 0.345],
    [0.43, 0.27],
    [0.675, 0.24],
    [0.845, 0.265],
  ],
};

export const SITTERS = Object.entries(PHOTOGRAPHS).flatMap(([name, faces]) =>
  faces.map(([x, y]) => ({ photograph: `node_modules/@vladmandic/face-api/demo/${name}.jpg`, x, y })),
);

/** Ways to shoot one face again. */
export const TAKES = [
  "scale=-2:360",
  "hflip,scale=-2:220,eq=gamma=0.7",
  "rotate=0.2,scale=-2:300,gblur=sigma=1.5,hue=s=0.5",
];

/** The ffmpeg filter that frames a sitter alone, in a picture of 640 by 360. */
export function framing({ x, y }, take) {
  return `crop=iw*0.17:ih*0.32:iw*${x - 0.085}:ih*${y - 0.16},${take},pad=640:360:(ow-iw)/2:(oh-ih)/2:0x304050,setsar=1`;
}

/** A silent film in which each shot is `{ sitter, take, seconds }`. */
export function makePortraitFilm(path, shots) {
  const inputs = shots.flatMap(({ sitter }) => ["-framerate", "5", "-i", SITTERS[sitter].photograph]);
  const held = shots.map(
    ({ sitter, take, seconds }, at) =>
      `[${at}]${framing(SITTERS[sitter], TAKES[take])},loop=${seconds * 5 - 1}:1,setpts=N/5/TB[s${at}];`,
  );
  const graph = `${held.join("")}${shots.map((_, at) => `[s${at}]`).join("")}concat=${shots.length},format=yuv420p`;
  const { status, stderr } = spawnSync(findProgram("ffmpeg"), [
    "-v",
    "error",
    ...inputs,
    "-filter_complex",
    graph,
    "-preset",
    "ultrafast",
    "-r",
    "5",
    path,
  ]);
  if (status !== 0) throw new Error(String(stderr));
  return path;
}
