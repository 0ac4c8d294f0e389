import { lazy, type ReactElement } from "react";
import { Redirect, Route, Switch } from "wouter";
import { PlayerPage } from "./player/PlayerPage.tsx";
import { TournamentRoom } from "./TournamentRoom.tsx";
import type { LoadGame } from "./tournament.ts";

const NewTournamentPage = lazy(() => import("./NewTournamentPage.tsx"));
const RulesPage = lazy(() => import("./RulesPage.tsx"));
const DeskPage = lazy(() => import("./desk/DeskPage.tsx"));
const WallPage = lazy(() => import("./wall/WallPage.tsx"));
const PrintPage = lazy(() => import("./print/PrintPage.tsx"));

export default function TournamentPages({ loadGame }: { readonly loadGame: LoadGame }): ReactElement {
  return (
    <Switch>
      <Route path="/events/rules" component={RulesPage} />
      <Route path="/events">
        <NewTournamentPage loadGame={loadGame} />
      </Route>
      <Route<{ code: string; page?: string; part?: string }> path="/e/:code/:page?/:part?">
        {({ code, page, part }) => (
          <TournamentRoom key={`${code} ${page === "wall"}`} code={code} isTv={page === "wall"} loadGame={loadGame}>
            {pageOf(page, part)}
          </TournamentRoom>
        )}
      </Route>
      <Redirect href="/events" replace />
    </Switch>
  );
}

function pageOf(page: string | undefined, part: string | undefined): ReactElement {
  if (page === "desk") return <DeskPage tab={part} />;
  if (page === "print") return <PrintPage sheet={part} />;
  return page === "wall" ? <WallPage /> : <PlayerPage />;
}
