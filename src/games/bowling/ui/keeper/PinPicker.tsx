import { ArrowLeftRight } from "lucide-react";
import { type KeyboardEvent, type ReactElement, useMemo } from "react";
import type { Colour } from "../../../../kernel/seats.ts";
import { PAINTS } from "../../../../pyramids/colours.ts";
import { PYRAMIDS, SIZES, type Size } from "../../../../pyramids/sizes.ts";
import { Button } from "../../../../ui/Button.tsx";
import type { Fallen } from "../../rules/knocks.ts";
import type { Rack } from "../../rules/pins.ts";
import { pinName } from "../../rules/rack-faults.ts";
import { PinShape, viewBoxOf } from "../racks/PinShape.tsx";
import { describePins } from "../words.ts";
import styles from "./Keeper.module.css";
import { type SpreadPin, spread } from "./spread.ts";

interface Props {
  readonly rack: Rack;
  readonly colour: Colour;
  readonly standing: readonly number[];
  readonly fallen: readonly number[];
  /** Absent for someone who only watches. */
  readonly onChange?: ((fallen: Fallen) => void) | undefined;
}

/** A tap this many millimetres from a pin's centre still picks it. */
const HALO = 17;

/** A picture of the rack, on which each standing pin is a checkbox. */
export function PinPicker({ rack, colour, standing, fallen, onChange }: Props): ReactElement {
  const all = useMemo(() => spread(rack), [rack]);
  const pins = all.filter(({ id }) => standing.includes(id));
  const sizes = SIZES.toReversed().filter((size) => all.some((pin) => pin.size === size));
  const toggle = (id: number): void =>
    onChange?.({ pins: fallen.includes(id) ? fallen.filter((each) => each !== id) : [...fallen, id] });
  const checkbox = (pin: SpreadPin): object => ({
    role: "checkbox",
    tabIndex: 0,
    "aria-checked": fallen.includes(pin.id),
    "aria-label": `${pinName(rack, pin.id)}${pin.tree ? ", on the tree," : ""} fell`,
    onClick: () => toggle(pin.id),
    onKeyDown(event: KeyboardEvent): void {
      if (event.key !== " " && event.key !== "Enter") return;
      event.preventDefault();
      toggle(pin.id);
    },
  });
  return (
    <div className={styles.picker}>
      <svg
        className={styles.rack}
        viewBox={viewBoxOf(all, 5)}
        role={onChange ? "group" : "img"}
        aria-label={`Standing: ${describePins(pins)}`}
      >
        {all.map((pin) => (
          <Backing key={pin.id} pin={pin} onTap={standing.includes(pin.id) ? () => toggle(pin.id) : undefined} />
        ))}
        {pins.map((pin) => (
          <g key={pin.id} className={styles.pin} {...(onChange && checkbox(pin))}>
            <g className={styles.body}>
              <PinShape piece={pin} paint={PAINTS[colour]} />
            </g>
            <path className={styles.cross} transform={`translate(${pin.x} ${-pin.y})`} d="M-4-4L4 4M4-4L-4 4" />
          </g>
        ))}
      </svg>
      {onChange && <Counters sizes={sizes} pins={pins} fallen={fallen} onChange={onChange} />}
    </div>
  );
}

/** What lies under a pin: its outline, which stays when it has gone, and a wider target for a thumb. */
function Backing({ pin, onTap }: { readonly pin: SpreadPin; readonly onTap: (() => void) | undefined }): ReactElement {
  const { x, y, tree, size, heading } = pin;
  const side = PYRAMIDS[size].base - 1.5;
  return (
    <g className={styles.backing}>
      {tree && <line x1={tree.x} y1={-tree.y} x2={x} y2={-y} />}
      <g transform={`translate(${x} ${-y}) rotate(${-heading})`}>
        <rect x={-side / 2} y={-side / 2} width={side} height={side} />
      </g>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only widens the target of the checkbox above it */}
      {onTap && <circle cx={x} cy={-y} r={HALO} onClick={onTap} />}
    </g>
  );
}

interface CountersProps extends Pick<Props, "fallen"> {
  readonly sizes: readonly Size[];
  readonly pins: readonly SpreadPin[];
  onChange(fallen: Fallen): void;
}

/** Real pins slide about, so it is often quicker to count them by size than to find them in the picture. */
function Counters({ sizes, pins, fallen, onChange }: CountersProps): ReactElement {
  const upright = pins.filter(({ id }) => !fallen.includes(id));
  return (
    <div className={styles.counters}>
      {sizes.map((size) => {
        const next = upright.findLast((pin) => pin.size === size);
        const down = pins.filter((pin) => pin.size === size && fallen.includes(pin.id)).length;
        return (
          <Button
            key={size}
            aria-disabled={!next}
            data-means="count"
            onClick={() => next && onChange({ pins: [...fallen, next.id], bySize: true })}
          >
            +{PYRAMIDS[size].name}
            {down > 0 && (
              <b>
                {down}
                <span className="unseen"> down</span>
              </b>
            )}
          </Button>
        );
      })}
      <Button
        title="Tap the few that still stand, then swap"
        onClick={() => onChange({ pins: upright.map(({ id }) => id) })}
      >
        <ArrowLeftRight aria-hidden /> Swap
      </Button>
    </div>
  );
}
