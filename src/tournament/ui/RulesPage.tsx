import type { ReactElement } from "react";
import { useSearchParams } from "wouter";
import { seededDice } from "../../kernel/dice.ts";
import { type Chapter, Rulebook } from "../../ui/manual/Rulebook.tsx";
import { Terms } from "../../ui/manual/Terms.tsx";
import { contestOf, isRated, TOURNAMENT_GAMES, type TournamentGame, USUAL_GAME } from "../rules/contests.ts";
import { tally } from "../rules/counting.ts";
import { builtInFormat, FORMAT_NAMES, type Format } from "../rules/format.ts";
import { type Played, WIN } from "../rules/rating.ts";
import { planRounds } from "../rules/seating/plan.ts";
import { Chip } from "./Chip.tsx";
import styles from "./parts.module.css";
import { describePhase, FORMAT_LABELS } from "./phrases.ts";
import { RatingSum } from "./RatingSum.tsx";

const FIVE_GAMES: readonly Played[] = [
  { score: 24, win: 0 },
  { score: 21, win: WIN },
  { score: "ice", win: 0 },
  { score: 23, win: 0 },
  { score: 22, win: WIN / 2 },
];
const BEST_THREE = tally(FIVE_GAMES, { game: USUAL_GAME, best: 3 });
const LETTERS = [..."ABCDEFGHIJKLMNOP"];

function lettered(table: readonly number[]): string {
  const letters = table.map((player) => LETTERS[player]);
  return letters.sort().join("");
}

function Rounds(): ReactElement {
  const rounds = planRounds([...LETTERS.keys()], 5, [], seededDice(1990));
  return (
    <ol className={styles.list}>
      {rounds.map((tables, round) => (
        <li key={String(tables)}>
          <span className={styles.muted}>Round {round + 1}</span>
          {tables.map(lettered).sort().join(" · ")}
        </li>
      ))}
    </ol>
  );
}

function Formats(): ReactElement {
  const inWords = (format: Format): string =>
    format.phases.map((phase) => `${phase.name}: ${describePhase({ game: USUAL_GAME, format }, phase)}`).join(" ");
  return <Terms of={FORMAT_NAMES.map((name) => [FORMAT_LABELS[name], inWords(builtInFormat(name, USUAL_GAME))])} />;
}

function noteOn(game: TournamentGame): string | string[] {
  const { title, note } = contestOf(game);
  return note ?? (isRated(game) ? [] : `${title} ranks by total score alone.`);
}

const CHAPTERS: readonly Chapter[] = [
  {
    title: "Your rating",
    paragraphs: [
      "Add up the scores that count, and multiply by one more than the wins among them: that is your _rating_. A win shared by two is a half, and by three a third. A game that nobody wins, or that the whole table ties, is played again.",
      "In the 1990 format your best three must have been against at least six different opponents.",
      TOURNAMENT_GAMES.flatMap(noteOn).join(" "),
      "Here the best three of five count, and a win with 21 is worth more than a loss with 23.",
    ],
    figure: (
      <>
        <p className={styles.row}>
          {[...FIVE_GAMES.entries()].map(([place, game]) => (
            <Chip key={place} game={game} counts={BEST_THREE.counted.includes(place)} />
          ))}
        </p>
        <RatingSum game={USUAL_GAME} tally={BEST_THREE} />
      </>
    ),
    rulings: [
      "Every phase starts from zero.",
      "If your seating gave you no three games against six opponents, the most that it did give is enough.",
    ],
  },
  {
    title: "Formats",
    paragraphs: [
      "A tournament is played in _phases_, and the _cut_ says who goes on from each. An organiser can change each phase's games, how many count, the opponents that they need, its cut and its table options.",
    ],
    figure: <Formats />,
  },
  {
    title: "Qualifying",
    paragraphs: [
      "Any three to five players start a game, report one, or queue for the next free table. The organiser closes qualifying, and may fill the field with those who have the most wins.",
    ],
    rulings: ["Shared wins add up."],
  },
  {
    title: "Who you play",
    paragraphs: [
      "Tables are of four where the field allows, and everyone takes a turn at any of three or five. A phase is seated all at once, to repeat as few opponents as it can. Sixteen players, A to P, meet exactly once each:",
    ],
    figure: <Rounds />,
    rulings: [
      "You may join a phase until its cut, and you get all your games. After the first cut you must ask a referee.",
      "If nobody else has games left, others stand in to make up your table. Their extra game does not count.",
      "If you withdraw, your played games stand. A finalist's seat goes to the next in rank, who plays a whole final.",
    ],
  },
  {
    title: "Ties and corrections",
    paragraphs: [
      "Equal ratings share a rank. A referee may correct any result, and the desk keeps a trail of who changed what.",
    ],
    rulings: [
      "With a tie at a cut the organiser decides, or holds a play-off: one game that orders those who are tied, and changes no rating.",
    ],
  },
  {
    title: "Closing time and honours",
    paragraphs: [
      "When the games left no longer fit before closing, the organiser may play them as Timer games that share the time equally, or set any Timer.",
      "The champion holds the _Scepter_, and defends it at the next tournament of the series. The referees name one player _Cooler Than Ice_, and may add honourable mentions.",
    ],
  },
];

const AUTHORS =
  "Icehouse is by Andrew Looney and John Cooper. The rating and the first two formats follow the International Icehouse Tournaments; the seating is Rumpus's own.";

export default function RulesPage(): ReactElement {
  const from = useSearchParams()[0].get("from");
  const back = from ? `/e/${encodeURIComponent(from)}` : "/events";
  return <Rulebook title="How tournaments work" back={back} chapters={CHAPTERS} authors={AUTHORS} />;
}
