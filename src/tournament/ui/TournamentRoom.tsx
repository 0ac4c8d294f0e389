import { type ReactElement, type ReactNode, useEffect } from "react";
import { Redirect } from "wouter";
import type { Refusal } from "../../kernel/refusal.ts";
import { wordsFor } from "../../protocol/words.ts";
import { Button } from "../../ui/Button.tsx";
import { Page, Panel } from "../../ui/Page.tsx";
import { recentTournaments } from "../../ui/recent.ts";
import { announce, toast } from "../../ui/toast.tsx";
import { useConnection } from "../../ui/use-connection.ts";
import type { TournamentRequest } from "../rules/actions.ts";
import { nameOf } from "../rules/board.ts";
import type { TournamentView } from "../rules/view.ts";
import { explain } from "../words.ts";
import styles from "./parts.module.css";
import { type LoadGame, TournamentContext } from "./tournament.ts";

interface Props {
  readonly code: string;
  readonly isTv: boolean;
  readonly loadGame: LoadGame;
  readonly children: ReactNode;
}

function inWords(refusal: Refusal): string {
  return explain(refusal) ?? wordsFor(refusal) ?? "That could not be done.";
}

/** Follows a tournament, and hands it to the pages inside. */
export function TournamentRoom({ code: typed, isTv, loadGame, children }: Props): ReactElement {
  const code = typed.toUpperCase();
  const link = useConnection<TournamentView, TournamentRequest, never>(code, isTv);
  const view = link?.kind === "event" ? link.view : undefined;
  const { isReferee = false, you = null, board } = view ?? {};
  const name = board?.name;
  useEffect(() => {
    if (name && (isReferee || you !== null)) recentTournaments.remember({ code, name, isReferee });
  }, [code, name, isReferee, you]);

  const champion = board?.champion ? nameOf(board, board.champion) : undefined;
  useEffect(() => {
    if (champion) announce(`${champion} is the champion.`);
  }, [champion]);

  if (link?.kind === "table") return <Redirect href={`/t/${code}`} replace />;
  if (!link || !view || link.refusal) {
    return (
      <Page title="Tournament">
        <Panel>
          <p role="status">{link?.refusal ? inWords(link.refusal) : "Connecting…"}</p>
          {link?.refusal && <Button onClick={() => link.connection.rejoin()}>Try again</Button>}
        </Panel>
      </Page>
    );
  }

  const act = async (action: TournamentRequest): Promise<boolean> => {
    const refusal = await link.connection.act(action);
    if (refusal && refusal.code !== "closed") toast(inWords(refusal), "bad");
    return refusal === undefined;
  };
  return (
    <TournamentContext value={{ ...view, code, now: link.connection.now, act, loadGame }}>
      <div className={styles.room}>{children}</div>
      {(link.status === "offline" || link.isUnsaved) && (
        <p className={styles.offline} role="alert">
          {link.isUnsaved ? "The server cannot save just now." : "Reconnecting…"} What you do is kept, and sent again.
        </p>
      )}
    </TournamentContext>
  );
}
