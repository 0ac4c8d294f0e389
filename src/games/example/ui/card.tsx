import type { ReactElement } from "react";
import type { GameCard } from "../../../ui/game-pages.ts";

function Art(): ReactElement {
  return (
    <svg viewBox="-80 -45 160 90" aria-hidden="true">
      <rect x={-80} y={-45} width={160} height={90} fill="#5b2a4e" />
      <rect x={-24} y={-24} width={48} height={48} rx={9} fill="#fff4f8" transform="rotate(12)" />
      <circle r={6} fill="#d6336c" />
    </svg>
  );
}

const card: GameCard = {
  title: "Pig",
  blurb: "Roll as often as you dare, then bank your points. A 1 loses all that you have not banked.",
  players: "2 to 6 players",
  credit: "A folk game",
  Art,
  quickStarts: [{ label: "Roll against a bot", options: {}, bots: ["regular"] }],
  sidePages: [],
};

export default card;
