import { type CSSProperties, type ReactElement, useState } from "react";
import type { Point } from "../../../../pyramids/footprint.ts";
import { useNotices } from "../../../../ui/hooks.ts";
import type { Event } from "../../rules/events.ts";
import { between, centreOf, stepFrom } from "../../rules/geometry/shape.ts";
import type { Surface } from "../../rules/geometry/surface.ts";
import type { Pyramid as Unplayed } from "../../rules/pieces.ts";
import { drawn, INK, placed, through } from "../draw/ink.ts";
import { Pyramid } from "../draw/Pyramid.tsx";
import styles from "./Overlays.module.css";
import type { Table } from "./sitting.ts";

const ORIGIN = { x: 0, y: 0 };
const STAR = `${through(...Array.from({ length: 18 }, (_, point) => stepFrom(ORIGIN, point * 20, point % 2 ? 14 : 30)))}Z`;

/** A piece that crosses the table, or with nowhere to go, a crash. */
interface Effect {
  readonly piece: Unplayed;
  readonly from: Point;
  readonly to?: Point | undefined;
}

export function Effects({ listen, surface }: { listen: Table["listen"]; surface: Surface }): ReactElement {
  const [effects, setEffects] = useState<readonly Effect[]>([]);
  useNotices(listen, {
    notice(event) {
      const more = effectsOf(event, surface);
      if (more.length > 0)
        setEffects((old) => [...old.filter((effect) => !more.some((one) => keyOf(one) === keyOf(effect))), ...more]);
    },
  });
  return (
    <g>
      {effects.map((effect) => {
        const { piece, from, to } = effect;
        const end = (): void => setEffects((old) => old.filter((other) => other !== effect));
        return to ? (
          <g key={keyOf(effect)} className={styles.flight} style={flightPath(from, to)} onAnimationEnd={end}>
            <Pyramid colour={piece.colour} size={piece.size} stance="lying" />
          </g>
        ) : (
          <g key={keyOf(effect)} transform={placed({ ...from, heading: 0 })}>
            <path d={STAR} className={styles.burst} fill={INK.bad} stroke={INK.gold} onAnimationEnd={end} />
          </g>
        );
      })}
    </g>
  );
}

function keyOf({ piece, to }: Effect): string {
  return `${piece.id} ${to?.x} ${to?.y}`;
}

function effectsOf(event: Event, { pads }: Surface): Effect[] {
  switch (event.type) {
    case "crashed":
      return [{ piece: event.piece, from: centreOf(event.piece) }];
    case "captured":
      return [{ piece: event.piece, from: event.piece, to: pads[event.seat] }];
    case "melted":
      return event.pieces.map((piece) => ({ piece, from: piece, to: pads[piece.pad] }));
    case "given":
      return [{ piece: event.piece, from: pads[event.from] ?? ORIGIN, to: pads[event.to] }];
    case "kidnapped":
      return [{ piece: event.piece, from: pads[event.from] ?? ORIGIN, to: pads[event.seat] }];
    default:
      return [];
  }
}

/** It arcs towards the middle, where everyone is looking. */
function flightPath(from: Point, to: Point): CSSProperties {
  const at = (point: Point, turn: number, scale: number): string => {
    const { x, y } = drawn(point);
    return `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${scale})`;
  };
  const over = between(between(from, to, 0.5), ORIGIN, 0.5);
  return { "--from": at(from, 0, 1), "--over": at(over, 180, 1.8), "--to": at(to, 360, 0.8) } as CSSProperties;
}
