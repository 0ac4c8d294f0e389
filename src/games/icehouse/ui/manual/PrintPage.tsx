import { Printer } from "lucide-react";
import { type ReactElement, useState } from "react";
import { PAINTS } from "../../../../pyramids/colours.ts";
import { Button } from "../../../../ui/Button.tsx";
import { Choice } from "../../../../ui/fields.tsx";
import { Page } from "../../../../ui/Page.tsx";
import { PAD } from "../../rules/geometry/surface.ts";
import { PIECE_COLOURS, type PieceColour } from "../../rules/pieces.ts";
import { Credits, Figures } from "./Figures.tsx";
import styles from "./Manual.module.css";

const SHEETS = [
  { value: "summary", label: "One-page summary" },
  { value: "pads", label: "Stash pads" },
] as const;

export default function PrintPage(): ReactElement {
  const [sheet, setSheet] = useState<(typeof SHEETS)[number]["value"]>("summary");
  return (
    <Page title="Print for Icehouse">
      <div className={styles.controls}>
        <Choice label="What to print" choices={SHEETS} value={sheet} onChange={(picked) => setSheet(picked)} />
        {sheet === "pads" && <p>Six pads on two pages of A4 or Letter. Print at 100%, and each is 127 by 76 mm.</p>}
        <Button tone="primary" onClick={() => window.print()}>
          <Printer aria-hidden /> Print
        </Button>
      </div>
      {sheet === "summary" ? (
        <Summary />
      ) : (
        [PIECE_COLOURS.slice(0, 3), PIECE_COLOURS.slice(3)].map((colours) => (
          <Pads key={colours[0]} colours={colours} />
        ))
      )}
    </Page>
  );
}

function Pads({ colours }: { readonly colours: readonly PieceColour[] }): ReactElement {
  return (
    <div className={styles.paper} data-pads="">
      {colours.map((colour) => {
        const { fill, dark, mark } = PAINTS[colour];
        return (
          <svg
            key={colour}
            width={`${PAD.width}mm`}
            height={`${PAD.depth}mm`}
            viewBox={`0 0 ${PAD.width} ${PAD.depth}`}
            role="img"
            aria-label={`The ${colour} pad`}
          >
            <rect x={1} y={1} width={PAD.width - 2} height={PAD.depth - 2} fill="none" stroke={fill} strokeWidth={2} />
            <path d={mark} transform={`translate(${PAD.width / 2} 33) scale(17)`} fill={fill} fillOpacity={0.45} />
            <text x={PAD.width / 2} y={68} fill={dark} fontSize={4} textAnchor="middle">
              Fewer than 8 here? Keep a defender un-iced.
            </text>
          </svg>
        );
      })}
    </div>
  );
}

const SUMMARY: readonly (readonly [string, string])[] = [
  [
    "Set up",
    "Each player puts 15 pyramids of one colour on a pad. Smalls are 1 pip, mediums 2 and larges 3. Count down together.",
  ],
  [
    "Play",
    "There are no turns. Place one piece at a time, anywhere free. Standing pieces defend and lying ones attack. Stand two before you attack.",
  ],
  [
    "Ice",
    "An attacker must point at a standing enemy, within its own length, with nothing in between. More attacking pips than the defender has will ice it.",
  ],
  [
    "Over-ice",
    "If your defender would be iced without one of its attackers, you may capture that one. Play it as you like: it still scores for its colour.",
  ],
  [
    "Walls",
    "Two pieces closer together than the attacker is wide are a wall. The tip must reach the shortest line between them, unless that line passes through a piece.",
  ],
  ["Crash", "If you shift a piece on the table, put it back and give the piece in your hand to an opponent."],
  [
    "Icehouse",
    "Anyone with fewer than 8 pieces on their pad and no un-iced defender is caught by a call of “Icehouse”. They score 0, and the caller takes their pad's pieces. A wrong call costs a piece.",
  ],
  [
    "Score",
    "When the pads are empty or time is up, count the pips of your un-iced defenders, and of your attackers on iced ones. The most wins.",
  ],
];

function Summary(): ReactElement {
  return (
    <article className={styles.paper}>
      <h2>Icehouse on one page</h2>
      <dl>
        {SUMMARY.map(([term, words]) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd>{words}</dd>
          </div>
        ))}
      </dl>
      <Figures of={["draw", "iced", "overIced", "blocked", "walled", "breached"]} />
      <Credits />
    </article>
  );
}
