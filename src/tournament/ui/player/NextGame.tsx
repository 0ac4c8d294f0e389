import type { ReactElement } from "react";
import { activeField, isLastPhase, pendingGames, phaseNow, ruleNow } from "../../rules/board.ts";
import { WIN } from "../../rules/rating.ts";
import type { Entrant } from "../../rules/state.ts";
import { stageTitle } from "../phrases.ts";
import { useTournament } from "../tournament.ts";
import { Card } from "./Card.tsx";
import { OpenPlay } from "./OpenPlay.tsx";
import { Seating } from "./Seating.tsx";

/** What this player should do now. */
export function NextGame({ entrant }: { readonly entrant: Entrant }): ReactElement {
  const { id, name, withdrawn } = entrant;
  const { board } = useTournament();
  const rule = ruleNow(board);
  const own = pendingGames(board).filter(({ players }) => players.includes(id));
  const game = own.find(({ call }) => call) ?? own[0];
  const above = `${name} · ${stageTitle(board)}`;
  const say = (title: string, words: string): ReactElement => (
    <Card above={above} title={title}>
      <p>{words}</p>
    </Card>
  );

  if (game) return <Seating key={game.id} game={game} entrant={entrant} />;
  if (withdrawn) return say("You have withdrawn", "Your games stand. A referee can bring you back.");
  if (!rule) return say("You are in", "When play begins, this page shows where you sit.");
  if (!activeField(board).includes(id)) {
    return board.fields.some((field) => field.includes(id))
      ? say("Thank you for playing", "You did not make the cut. You can follow the rest from here.")
      : say("You are on the list", "Ask a referee to let you into this phase.");
  }
  const ending = isLastPhase(board, phaseNow(board)) ? "crown the champion" : "make the cut";
  if (rule.kind === "seated") return say("Your games are done", `The referees ${ending} when every table is in.`);
  return <OpenPlay above={above} self={id} winsNeeded={rule.wins * WIN} />;
}
