import { Tv } from "lucide-react";
import { type ComponentType, type ReactElement, useState } from "react";
import { Link } from "wouter";
import { NAME_LIMIT } from "../../../kernel/typed-text.ts";
import { Button } from "../../../ui/Button.tsx";
import { BASE } from "../../../ui/base.ts";
import { TextField } from "../../../ui/fields.tsx";
import { Page, Panel } from "../../../ui/Page.tsx";
import { Form } from "../parts.tsx";
import { TableAlerts } from "../TableAlerts.tsx";
import { useTournament } from "../tournament.ts";
import { Awards } from "./Awards.tsx";
import styles from "./Desk.module.css";
import { Files } from "./Files.tsx";
import { Players } from "./Players.tsx";
import { Results } from "./Results.tsx";
import { Run } from "./Run.tsx";
import { SetUp } from "./SetUp.tsx";
import { Trail } from "./Trail.tsx";

const TABS: readonly { readonly path: string; readonly label: string; readonly Tab: ComponentType }[] = [
  { path: "run", label: "Run", Tab: Run },
  { path: "players", label: "Players", Tab: Players },
  { path: "results", label: "Results", Tab: Results },
  { path: "awards", label: "Awards", Tab: Awards },
  { path: "set-up", label: "Set-up", Tab: SetUp },
  { path: "files", label: "Files and print", Tab: Files },
  { path: "trail", label: "Trail", Tab: Trail },
];

export default function DeskPage({ tab }: { readonly tab: string | undefined }): ReactElement {
  const { code, board, desk } = useTournament();
  const shown = TABS.find(({ path }) => path === tab) ?? TABS[0];
  const wall = (
    <Button title="Opens in a window of its own" onClick={() => window.open(`${BASE}/e/${code}/wall`, "wall")}>
      <Tv aria-hidden /> Wall
    </Button>
  );
  return (
    <Page title={board.name} up={`/e/${code}`} actions={wall}>
      {desk && shown ? (
        <>
          <nav className={styles.tabs} aria-label="Desk">
            {TABS.map(({ path, label }) => (
              <Link
                key={path}
                replace
                href={`/e/${code}/desk/${path}`}
                aria-current={path === shown.path ? "page" : undefined}
              >
                {label}
              </Link>
            ))}
          </nav>
          <TableAlerts />
          <shown.Tab />
        </>
      ) : (
        <TakeDesk />
      )}
    </Page>
  );
}

/** The key is in the link's fragment, which browsers send to no server and no log. */
function TakeDesk(): ReactElement {
  const { isOwner, act } = useTournament();
  const [name, setName] = useState("");
  const key = location.hash.slice(1) || undefined;
  if (!key && !isOwner) {
    return (
      <Panel title="This desk is the referees'">
        <p>
          A referee can send you its link, from Set-up. The link that the server prints when it starts also opens any
          desk.
        </p>
      </Panel>
    );
  }
  const take = async (): Promise<void> => {
    if (await act({ type: "take-desk", name, key })) history.replaceState(history.state, "", location.pathname);
  };
  return (
    <Panel title="Join the referees">
      <Form onSubmit={take}>
        <TextField
          label="Your name"
          description="It stands beside each result that you enter or correct."
          value={name}
          maxLength={NAME_LIMIT}
          onChange={setName}
        />
        <Button tone="primary" large type="submit" disabled={name.trim() === ""}>
          Take the desk
        </Button>
      </Form>
    </Panel>
  );
}
