import { Plus } from "lucide-react";
import { type ReactElement, useState } from "react";
import { Redirect, Route, Switch, useLocation } from "wouter";
import { SIGNATURE_SHELF, type Signature } from "../../../../pyramids/signature.ts";
import { Button, LinkButton } from "../../../../ui/Button.tsx";
import { Confirm } from "../../../../ui/Dialog.tsx";
import { Page, Panel } from "../../../../ui/Page.tsx";
import { useShelf } from "../../../../ui/profile.ts";
import { toast } from "../../../../ui/toast.tsx";
import { PIECE_COLOURS } from "../../rules/pieces.ts";
import { Editor } from "./Editor.tsx";
import { ORIGINALS } from "./originals.ts";
import { Portrait } from "./Portrait.tsx";
import styles from "./Signatures.module.css";

const MOST = 30;
const BLANK: Signature = { name: "", pieces: [] };

interface Shelved {
  readonly own: readonly Signature[];
  keep(signatures: readonly Signature[]): void;
}

export default function SignaturesPage(): ReactElement {
  const [own, keep] = useShelf<readonly Signature[]>(SIGNATURE_SHELF, []);
  const [, navigate] = useLocation();
  if (!own) return <Page title="Signatures">Fetching your signatures…</Page>;

  const editing = (from: Signature | undefined, place: number): ReactElement => {
    if (!from) return <Redirect to="/" replace />;
    const save = (signature: Signature): void => {
      if (place >= MOST) toast(`A profile keeps at most ${MOST} signatures.`, "bad");
      else if (own.some(({ name }, index) => name === signature.name && index !== place))
        toast("You have one of that name already.");
      else {
        keep(own.toSpliced(place, 1, signature));
        navigate("/", { replace: true });
      }
    };
    return (
      <Page title="Signature" back="/" fill>
        <Editor from={from} onSave={save} />
      </Page>
    );
  };
  const copyOf = (original: Signature | undefined): Signature | undefined =>
    original && { ...original, name: `My ${original.name.toLowerCase()}` };
  return (
    <Switch>
      <Route path="/new">{() => editing(BLANK, own.length)}</Route>
      <Route path="/from/:index">{({ index }) => editing(copyOf(ORIGINALS[Number(index)]), own.length)}</Route>
      <Route path="/edit/:index">{({ index }) => editing(own[Number(index)], Number(index))}</Route>
      <Route>
        <Gallery own={own} keep={keep} />
      </Route>
    </Switch>
  );
}

function Gallery({ own, keep }: Shelved): ReactElement {
  const [doomed, setDoomed] = useState<Signature>();
  const colourAt = (index: number) => PIECE_COLOURS[index % PIECE_COLOURS.length] ?? "red";
  return (
    <Page title="Signatures">
      <p>
        A signature is your own way of laying out your stash. Choose one in the lobby, and it shows on your pad until
        play begins.
      </p>
      <LinkButton href="/new" tone="primary">
        <Plus aria-hidden /> Make a signature
      </LinkButton>
      {own.length > 0 && <h2>Yours</h2>}
      <div className={styles.gallery}>
        {own.map((signature, index) => (
          <Panel key={signature.name} title={signature.name}>
            <Portrait signature={signature} colour={colourAt(index + 3)} />
            <div className={styles.buttons}>
              <LinkButton href={`/edit/${index}`}>Edit</LinkButton>
              <Button onClick={() => setDoomed(signature)}>Delete</Button>
            </div>
          </Panel>
        ))}
      </div>
      <h2>Originals</h2>
      <div className={styles.gallery}>
        {ORIGINALS.map((signature, index) => (
          <Panel key={signature.name} title={signature.name}>
            <Portrait signature={signature} colour={colourAt(index + 2)} />
            <LinkButton href={`/from/${index}`}>Start from this</LinkButton>
          </Panel>
        ))}
      </div>
      {doomed && (
        <Confirm
          title={`Delete ${doomed.name}?`}
          confirm="Delete it"
          onConfirm={() => keep(own.filter((kept) => kept !== doomed))}
          onClose={() => setDoomed(undefined)}
        >
          It cannot be brought back.
        </Confirm>
      )}
    </Page>
  );
}
