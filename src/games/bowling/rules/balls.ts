export const BALL_IDS = ["metal-d20", "plastic-d20", "big-d20", "d12", "d6", "marble"] as const;
export type BallId = (typeof BALL_IDS)[number];

export type Solid = "icosahedron" | "dodecahedron" | "cube" | "sphere";

export interface BallKind {
  readonly name: string;
  readonly solid: Solid;
  /** Millimetres from its centre to a corner. */
  readonly radius: number;
  /** Grams. */
  readonly mass: number;
  readonly restitution: number;
}

export const BALLS: Readonly<Record<BallId, BallKind>> = {
  "metal-d20": { name: "Metal d20", solid: "icosahedron", radius: 13.8, mass: 44, restitution: 0.75 },
  "plastic-d20": { name: "Plastic d20", solid: "icosahedron", radius: 12.6, mass: 6, restitution: 0.75 },
  "big-d20": { name: "Big d20", solid: "icosahedron", radius: 21.4, mass: 30, restitution: 0.75 },
  d12: { name: "Metal d12", solid: "dodecahedron", radius: 11.3, mass: 26, restitution: 0.75 },
  d6: { name: "Metal d6", solid: "cube", radius: 13.9, mass: 27, restitution: 0.75 },
  marble: { name: "Marble", solid: "sphere", radius: 12.5, mass: 20, restitution: 0.85 },
};

export const TOURNAMENT_BALL: BallId = "metal-d20";
