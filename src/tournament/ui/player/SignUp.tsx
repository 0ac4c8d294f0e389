import { type ReactElement, useState } from "react";
import { NAME_LIMIT, nameKey } from "../../../kernel/typed-text.ts";
import { Button } from "../../../ui/Button.tsx";
import { TextField } from "../../../ui/fields.tsx";
import { useMe } from "../../../ui/me.ts";
import { Panel } from "../../../ui/Page.tsx";
import { phaseNow } from "../../rules/board.ts";
import styles from "../parts.module.css";
import { Form, useFirstFew } from "../parts.tsx";
import { useTournament } from "../tournament.ts";

export function SignUp(): ReactElement {
  const { board, act } = useTournament();
  const [me, setMe] = useMe();
  const [typed, setTyped] = useState<string>();
  const name = typed ?? me?.name ?? "";
  const unclaimed = board.entrants.filter(({ claimed, bot }) => !claimed && !bot);
  const matching = unclaimed
    .filter((entrant) => nameKey(entrant.name).includes(nameKey(typed ?? "")))
    .sort((a, b) => a.name.localeCompare(b.name));
  const [shown, more] = useFirstFew(matching, 12);
  const hint = phaseNow(board) > 0 ? "The first cut has been made, so a referee must then let you in." : undefined;
  const namesake = board.entrants.find((entrant) => entrant.claimed && nameKey(entrant.name) === nameKey(name));
  const signUp = async (): Promise<void> => {
    if (await act({ type: "sign-up", name })) setMe({ ...me, name: name.trim() });
  };
  return (
    <Panel title={board.signUp ? "Enter the tournament" : "Sign-up is closed"}>
      {(board.signUp || unclaimed.length > 0) && (
        <Form onSubmit={signUp}>
          <TextField label="Your name" description={hint} value={name} maxLength={NAME_LIMIT} onChange={setTyped} />
          {board.signUp && (
            <Button tone="primary" large type="submit" disabled={name.trim() === ""}>
              Sign up
            </Button>
          )}
        </Form>
      )}
      {namesake && (
        <p role="status">
          Another device is entered as {namesake.name}. If that is you, ask a referee to free the entry, and your name
          will appear here.
        </p>
      )}
      {!board.signUp && <p className={styles.muted}>A referee can still enter you at the desk.</p>}
      {shown.length > 0 && (
        <>
          <p>Already on the list? Tap your name.</p>
          <div className={styles.row}>
            {shown.map((entrant) => (
              <Button key={entrant.id} onClick={() => act({ type: "claim", entrant: entrant.id })}>
                {entrant.name}
              </Button>
            ))}
            {more}
          </div>
        </>
      )}
    </Panel>
  );
}
