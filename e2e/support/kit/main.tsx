// A few pages made of src/ui alone, on which e2e/screens.test.ts tries each shared mechanism.
import "../../../src/ui/tokens.css";
import { useState } from "react";
import { createRoot } from "react-dom/client";
import { Route } from "wouter";
import { Button, LinkButton } from "../../../src/ui/Button.tsx";
import { Dialog } from "../../../src/ui/Dialog.tsx";
import { Choice, NumberField, Select, Switch, TextField } from "../../../src/ui/fields.tsx";
import { keepFocus } from "../../../src/ui/focus.ts";
import { followHistory } from "../../../src/ui/history.ts";
import { LeaveGuard } from "../../../src/ui/LeaveGuard.tsx";
import { Page } from "../../../src/ui/Page.tsx";
import { Signal, useSignal } from "../../../src/ui/signal.ts";
import { guardTaps } from "../../../src/ui/taps/guard.ts";
import { offerUndo, Toasts, toast } from "../../../src/ui/toast.tsx";

/** A test sets this as another phone would. */
const turn = new Signal(0);
Object.assign(globalThis, { turn, toast });

function Board() {
  const [hasCard, setCard] = useState(true);
  const [touches, setTouches] = useState(0);
  return (
    <div style={{ position: "relative" }}>
      <div
        role="application"
        aria-label="The board"
        style={{ height: 80 }}
        onPointerDown={() => setTouches(touches + 1)}
      >
        {touches}
      </div>
      {hasCard && (
        <Button style={{ position: "absolute", inset: 0 }} onClick={() => setCard(false)}>
          Capture
        </Button>
      )}
    </div>
  );
}

function Taps() {
  const now = useSignal(turn);
  const [pips, setPips] = useState(0);
  const [isHeld, setHeld] = useState(false);
  return (
    <Page title="Taps">
      <div data-means={now}>
        <Button onClick={() => turn.set(now + 1)}>Pass</Button>
      </div>
      <Button>{now % 2 === 0 ? "Enter" : "Miss"}</Button>
      <Button onClick={() => setPips(pips + 1)}>Add to {pips}</Button>
      {isHeld ? <Button>It has ended</Button> : <Button onPointerDown={() => setHeld(true)}>Hold</Button>}
      <Board />
    </Page>
  );
}

function Players() {
  const [names, setNames] = useState(["Ada", "Bo", "Cy"]);
  const remove = (name) => {
    setNames(names.filter((other) => other !== name));
    offerUndo(`Removed ${name}.`, () => setNames(names));
  };
  return names.map((name) => (
    <Button key={name} aria-label={`Remove ${name}`} onClick={() => remove(name)}>
      {name}
    </Button>
  ));
}

function Deck({ onClose }) {
  const [name, setName] = useState("");
  return (
    <Dialog title="The deck" unsaved={name !== ""} onClose={onClose}>
      <TextField label="Name" value={name} onChange={setName} />
      <Players />
    </Dialog>
  );
}

function Editor() {
  const [name, setName] = useState("");
  const [count, setCount] = useState(0);
  const choices = ["Small", "Medium", "Large"].map((label) => ({ value: label, label }));
  return (
    <Page title="Editor" back="/players">
      <LeaveGuard unsaved={name !== ""} />
      <TextField label="Name" value={name} onChange={setName} />
      <NumberField label="Pins" value={count} onChange={setCount} />
      <Choice label="Size" choices={choices} value="Small" onChange={() => {}} />
      <Select label="Next size" choices={choices} value="Small" onChange={() => {}} />
      <Switch label="Sound" description="Every pin that falls is heard." value onChange={() => {}} />
    </Page>
  );
}

function Home() {
  const [isOpen, setOpen] = useState(false);
  return (
    <Page title="Home">
      <Button onClick={() => setOpen(true)}>Edit the deck</Button>
      <LinkButton href="/editor">Open the editor</LinkButton>
      {isOpen && <Deck onClose={() => setOpen(false)} />}
    </Page>
  );
}

followHistory();
keepFocus();
guardTaps();
createRoot(document.getElementById("app")).render(
  <>
    <Route path="/" component={Home} />
    <Route path="/taps" component={Taps} />
    <Route path="/editor" component={Editor} />
    <Route path="/players">
      <Page title="Players">
        <Players />
      </Page>
    </Route>
    <Toasts />
  </>,
);
