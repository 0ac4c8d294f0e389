import type { ReactElement } from "react";
import { numberText } from "../../../../ui/words.ts";
import type { Effect } from "../../rules/cards.ts";
import { Hull } from "../Hull.tsx";
import { AREA_PLACES } from "./places.ts";

/** An effect at a glance: on the holder's blue ship, or on somebody else's red one. */
export function CardPicture({ effect }: { readonly effect: Effect }): ReactElement {
  const isOwn = !("whom" in effect) || effect.whom === "self";
  const burn = effect.kind === "pips" && effect.change > 0 ? 1 : 0;
  return (
    <svg viewBox="0 -4 200 132" aria-hidden="true" textAnchor="middle" fontWeight={700}>
      <g opacity={effect.kind === "cloak" || effect.kind === "rewind" ? 0.25 : 1}>
        <Hull colour={isOwn ? "blue" : "red"} burn={burn} />
      </g>
      <Marks effect={effect} />
    </svg>
  );
}

function Marks({ effect }: { readonly effect: Effect }): ReactElement | ReactElement[] {
  switch (effect.kind) {
    case "energy":
      return [...new Set(effect.areas)].map((area) => (
        <Badge key={area} at={AREA_PLACES[area]} width={50} words={signed(effect.change)} />
      ));
    case "pips":
      return <Badge at={[108, 62]} width={104} words={`${signed(effect.change)} pips`} />;
    case "cloak":
      return (
        <ellipse cx={102} cy={62} rx={96} ry={62} fill="none" stroke="#000" strokeWidth={2} strokeDasharray="7 6" />
      );
    case "rewind":
      return (
        <>
          <path d="M20 62L58 36V88ZM56 62L94 36V88Z" />
          <Badge at={[138, 62]} width={64} words={`${effect.seconds} s`} />
        </>
      );
  }
}

interface BadgeProps {
  readonly at: readonly [x: number, y: number];
  readonly width: number;
  readonly words: string;
}

function Badge({ at, width, words }: BadgeProps): ReactElement {
  return (
    <g transform={`translate(${at.join(" ")})`}>
      <rect x={-width / 2} y={-18} width={width} height={36} rx={18} fill="#fff" stroke="#000" strokeWidth={2} />
      <text y={7} fontSize={20}>
        {words}
      </text>
    </g>
  );
}

function signed(change: number): string {
  return `${change < 0 ? "−" : "+"}${numberText(Math.abs(change))}`;
}
