import type { ReactElement } from "react";
import { seededDice } from "../../kernel/dice.ts";
import { Page, Panel } from "../../ui/Page.tsx";
import { tally } from "../rules/counting.ts";
import { builtInFormat, FORMAT_NAMES } from "../rules/format.ts";
import { type Played, WIN } from "../rules/rating.ts";
import { planRounds } from "../rules/seating/plan.ts";
import { FormatSummary } from "./FormatSummary.tsx";
import styles from "./parts.module.css";
import { RatingSum } from "./player/OwnRating.tsx";
import { Chip } from "./Standings.tsx";

const FIVE_GAMES: readonly Played[] = [
  { score: 24, win: 0 },
  { score: 21, win: WIN },
  { score: "ice", win: 0 },
  { score: 23, win: 0 },
  { score: 22, win: WIN / 2 },
];
const BEST_THREE = tally(FIVE_GAMES, { game: "icehouse", best: 3 });
const LETTERS = [..."ABCDEFGHIJKLMNOP"];
const ROUNDS = planRounds([...LETTERS.keys()], 5, [], seededDice(1990)).map((tables) =>
  tables
    .map((table) =>
      table
        .map((player) => LETTERS[player])
        .sort()
        .join(""),
    )
    .sort(),
);

const RULINGS: Readonly<Record<string, readonly string[]>> = {
  Qualifying: [
    "Any three to five players start a game, report one, or queue for the next free table. Shared wins add up.",
    "The organiser closes qualifying, and may fill the field with those who have the most wins.",
  ],
  "Coming late and leaving": [
    "You may join a phase until its cut, and you get all your games. After the first cut a referee must let you in.",
    "If nobody else has games left, others stand in to make up your table. Their extra game does not count.",
    "If you withdraw, your played games stand. A finalist's seat goes to the next in rank, who plays a whole final.",
  ],
  "Ties and corrections": [
    "Equal ratings share a rank. At a cut the organiser decides, or holds a play-off: one game that orders those who are tied, and changes no rating.",
    "A referee may correct any result, and the desk keeps a trail of who changed what.",
  ],
  "Closing time and honours": [
    "When the games left no longer fit before closing, the organiser may play them as Timer games that share the time equally, or set any Timer.",
    "The champion holds the Scepter, and defends it at the next event of the series. The referees name one player Cooler Than Ice, and may add honourable mentions.",
  ],
};

export default function RulesPage(): ReactElement {
  return (
    <Page title="How tournaments work" back="/events">
      <div className={styles.columns}>
        <Panel title="Your rating">
          <p>Add up the scores that count, and multiply by one more than the wins among them.</p>
          <p className={styles.row}>
            {[...FIVE_GAMES.entries()].map(([place, game]) => (
              <Chip key={place} game={game} counts={BEST_THREE.counted.includes(place)} />
            ))}
          </p>
          <RatingSum {...BEST_THREE} />
          <p>
            Here the best three of five count, and a win with 21 is worth more than a loss with 23. A win shared by two
            is a half, and by three a third. A game in the icehouse scores 0. A game that nobody wins, or that the whole
            table ties, is played again.
          </p>
          <p>
            In the 1990 format your best three must have been against at least six different opponents, or as many as
            your seating allowed. Every phase starts from zero. Venusian Bowling uses the tournament rack and the d20,
            and ranks by total score alone.
          </p>
        </Panel>
        <Panel title="Who you play">
          <p>
            Tables are of four where the field allows, and everyone takes a turn at any of three or five. A phase is
            seated all at once, to repeat as few opponents as it can. Sixteen players, A to P, meet exactly once each:
          </p>
          <ol className={styles.list}>
            {ROUNDS.map((tables, round) => (
              <li key={tables[0]}>
                <span className={styles.muted}>Round {round + 1}</span>
                {tables.join(" · ")}
              </li>
            ))}
          </ol>
        </Panel>
        {FORMAT_NAMES.map((name) => (
          <Panel key={name} title={`The ${name} format`}>
            <FormatSummary format={builtInFormat(name, "icehouse")} />
          </Panel>
        ))}
        <Panel title="A format of your own">
          <p>
            An organiser can change each phase's games, how many count, the opponents that they need, its cut and its
            table options.
          </p>
        </Panel>
        {Object.entries(RULINGS).map(([title, rulings]) => (
          <Panel key={title} title={title}>
            {rulings.map((ruling) => (
              <p key={ruling}>{ruling}</p>
            ))}
          </Panel>
        ))}
      </div>
      <p className={styles.muted}>
        Icehouse is by Andrew Looney and John Cooper. The rating and the first two formats follow the International
        Icehouse Tournaments; seating, latecomers and ties are Rumpus's own rulings. Rumpus is a fan work, with no tie
        to Looney Labs.
      </p>
    </Page>
  );
}
