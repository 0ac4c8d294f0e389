import { Check, Plus } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { Redirect, Route, Switch, useLocation } from "wouter";
import type { Signature } from "../../../../pyramids/signature.ts";
import { Button, LinkButton } from "../../../../ui/Button.tsx";
import { Page, Panel } from "../../../../ui/Page.tsx";
import { ShelfStatus } from "../../../../ui/shelves/ShelfStatus.tsx";
import { PIECE_COLOURS } from "../../rules/pieces.ts";
import { Editor } from "./Editor.tsx";
import { ORIGINALS } from "./originals.ts";
import { Portrait } from "./Portrait.tsx";
import styles from "./Signatures.module.css";
import { useSignatures } from "./useSignatures.ts";

const BLANK: Signature = { name: "", pieces: [] };

export default function SignaturesPage(): ReactElement {
  const shelf = useSignatures();
  const own = shelf.items;
  if (!own) {
    return (
      <Page title="Signatures">
        <p>Fetching your signatures…</p>
        <ShelfStatus shelf={shelf} />
      </Page>
    );
  }
  return (
    <Switch>
      <Route path="/new">
        <EditorPage from={BLANK} />
      </Route>
      <Route path="/from/:index">{({ index }) => <EditorPage from={copyOf(ORIGINALS[Number(index)])} />}</Route>
      <Route path="/edit/:index">{({ index }) => <EditorPage from={own[Number(index)]} isKept />}</Route>
      <Route>
        <Gallery own={own} />
      </Route>
    </Switch>
  );
}

function copyOf(original: Signature | undefined): Signature | undefined {
  return original && { ...original, name: `My ${original.name.toLowerCase()}` };
}

function EditorPage({ from, isKept = false }: { from: Signature | undefined; isKept?: boolean }): ReactElement {
  const { save } = useSignatures();
  const [, navigate] = useLocation();
  // Another tab may put a different signature in this place of the list.
  const [opened] = useState(from);
  if (!opened) return <Redirect to="/" replace />;
  const saveAndLeave = async (signature: Signature): Promise<void> => {
    if (await save(signature, isKept ? opened : undefined)) navigate("/", { replace: true });
  };
  return (
    <Page title="Signature" back="/" fill>
      <Editor from={opened} onSave={saveAndLeave} />
    </Page>
  );
}

function Gallery({ own }: { readonly own: readonly Signature[] }): ReactElement {
  const shelf = useSignatures();
  return (
    <Page title="Signatures">
      <p>
        A signature is your own way of laying out your stash. The one that you use shows on your pad in every game,
        until you play your first piece.
      </p>
      <LinkButton href="/new" tone="primary">
        <Plus aria-hidden /> Make a signature
      </LinkButton>
      <ShelfStatus shelf={shelf} />
      {own.length > 0 && <h2>Yours</h2>}
      <div className={styles.gallery}>
        {own.map((signature, index) => (
          <SignatureCard key={signature.name} signature={signature} place={index + 3}>
            <LinkButton href={`/edit/${index}`}>Edit</LinkButton>
            <Button onClick={() => shelf.remove(signature)}>Delete</Button>
          </SignatureCard>
        ))}
      </div>
      <h2>Originals</h2>
      <div className={styles.gallery}>
        {ORIGINALS.map((signature, index) => (
          <SignatureCard key={signature.name} signature={signature} place={index + 2}>
            <LinkButton href={`/from/${index}`}>Start from this</LinkButton>
          </SignatureCard>
        ))}
      </div>
    </Page>
  );
}

interface SignatureCardProps {
  readonly signature: Signature;
  /** Picks its colour. */
  readonly place: number;
  /** Buttons. */
  readonly children: ReactNode;
}

function SignatureCard({ signature, place, children }: SignatureCardProps): ReactElement {
  const { isInUse, choose } = useSignatures();
  const isUsed = isInUse(signature);
  return (
    <Panel title={signature.name}>
      <Portrait signature={signature} colour={PIECE_COLOURS[place % PIECE_COLOURS.length] ?? "red"} />
      <div className={styles.buttons}>
        <Button aria-pressed={isUsed} onClick={() => choose(isUsed ? undefined : signature)}>
          {isUsed && <Check aria-hidden />}
          {isUsed ? "In use" : "Use"}
        </Button>
        {children}
      </div>
    </Panel>
  );
}
