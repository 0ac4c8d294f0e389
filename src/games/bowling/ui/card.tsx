import type { GameCard } from "../../../ui/game-pages.ts";
import { Art } from "./Art.tsx";
import { figures } from "./figures.ts";

const card: GameCard = {
  title: "Venusian Bowling",
  blurb: "Flick a d20 at fifteen pyramids on a mouse pad. Or bowl at real ones, and let Rumpus keep the score.",
  players: "1 to 8 players",
  credit: "Author unknown",
  Art,
  quickStarts: [
    { label: "Bowl against a bot", options: {}, bots: ["regular"] },
    { label: "Practice lane", options: { practice: true }, bots: [] },
    { label: "Keep score", options: { pyramids: "real" }, bots: [], waits: true },
  ],
  sidePages: [
    { path: "rules", label: "Rules", load: () => import("./manual/RulesPage.tsx") },
    { path: "racks", label: "Racks", load: () => import("./racks/RacksPage.tsx") },
    { path: "print", label: "Print", load: () => import("./manual/PrintPage.tsx") },
  ],
  figures,
};

export default card;
