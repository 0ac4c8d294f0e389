import { type ReactElement, useId } from "react";
import type { Colour } from "../../../kernel/seats.ts";
import { PAINTS } from "../../../pyramids/colours.ts";

/** Each pyramid's colour, the foot of its nearest edge, its height, and its tumble in degrees. */
const PYRAMIDS: readonly (readonly [Colour, number, number, number, number])[] = [
  ["purple", 226, 116, 26, 0],
  ["cyan", 262, 126, 34, 0],
  ["red", 205, 130, 54, 8],
  ["green", 286, 138, 24, 0],
  ["blue", 240, 86, 36, 52],
  ["red", 148, 84, 27, -38],
  ["purple", 187, 56, 22, 150],
  ["cyan", 222, 152, 40, 74],
];

export function Art(): ReactElement {
  const id = useId();
  return (
    <svg viewBox="0 0 320 180" width="100%" height="100%" preserveAspectRatio="xMidYMid slice" aria-hidden>
      <linearGradient id={id} x2="0" y2="1">
        <stop stopColor="#f9e27a" />
        <stop offset="0.55" stopColor="#ec9a38" />
      </linearGradient>
      <path d="M0 0H320V180H0Z" fill={`url(#${id})`} />
      <circle cx="68" cy="44" r="36" fill="#fff8d0" opacity="0.3" />
      <circle cx="68" cy="44" r="22" fill="#fff8d0" opacity="0.8" />
      <path d="M8 52h120M40 60h110M230 26h76M256 34h60" stroke="#f6c75c" strokeWidth="3" strokeLinecap="round" />
      <path d="M0 88l34-18 26 12 40-20 44 24 60-10 40-16 34 20 42-12v50H0Z" fill="#d07e2c" />
      <path d="M0 100l50-10 70 8 80-6 70 6 50-8v90H0Z" fill="#6b3a1c" />
      <path d="M128 104H304L345 166H62Z" fill="#24212d" stroke="#ffd95e" strokeWidth="1.5" />
      <path
        d="M4 166L118 128M22 180L128 143M-6 150L108 117"
        stroke="#fff6d8"
        strokeWidth="2.5"
        strokeLinecap="round"
        opacity="0.45"
      />
      {PYRAMIDS.map(([colour, x, y, height, tumble]) => (
        <g
          key={x}
          transform={`translate(${x} ${y}) rotate(${tumble}) scale(${height / 40})`}
          stroke={PAINTS[colour].light}
          strokeWidth="0.9"
          strokeLinejoin="round"
        >
          <path d="M0 0L-15-4L-1-42Z" fill={PAINTS[colour].fill} />
          <path d="M0 0L13-6L-1-42Z" fill={PAINTS[colour].dark} />
        </g>
      ))}
      <ellipse cx="146" cy="152" rx="23" ry="5" opacity="0.4" />
      <g transform="translate(148 120) rotate(14)" stroke="#fff" strokeWidth="0.9" strokeLinejoin="round">
        <path d="M0-27L23.4-13.5V13.5L0 27L-23.4 13.5V-13.5Z" fill="#7d879e" />
        <path d="M0-27L0-16.7L-14.4 8.3L-23.4 13.5V-13.5Z" fill="#c3cad9" />
        <path d="M0-16.7L23.4-13.5L14.4 8.3ZM-14.4 8.3H14.4L0 27Z" fill="#a2abbf" />
        <path d="M0-16.7L14.4 8.3H-14.4Z" fill="#eef1f8" />
        <path d="M-14.4 8.3L-23.4-13.5L0-16.7M14.4 8.3L23.4 13.5" fill="none" />
        <text y="5" textAnchor="middle" fontSize="12.5" fontWeight="800" fill="#1b1d2b" stroke="none">
          20
        </text>
      </g>
    </svg>
  );
}
