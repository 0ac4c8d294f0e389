import { Printer } from "lucide-react";
import { type ReactElement, type ReactNode, useMemo, useState } from "react";
import { decodeText } from "../../../../text/decode.ts";
import { Button } from "../../../../ui/Button.tsx";
import { toastError } from "../../../../ui/device.ts";
import { Choice, NumberField, Select, TextField } from "../../../../ui/fields.tsx";
import { FileButton } from "../../../../ui/files.tsx";
import { Page } from "../../../../ui/Page.tsx";
import { toast } from "../../../../ui/toast.tsx";
import { MOST_CUBES } from "../../rules/cube.ts";
import { CROSS, GALLERY } from "../../rules/gallery.ts";
import { scoringOf } from "../../rules/options.ts";
import { rackFaults } from "../../rules/rack-faults.ts";
import { useRacks } from "../racks/useRacks.ts";
import { SUMMARY } from "./chapters.ts";
import { ExampleSheet } from "./ExampleSheet.tsx";
import { Credits, CrossFigure, DownFigures } from "./Figures.tsx";
import styles from "./Manual.module.css";
import { PaperSheet } from "./PaperSheet.tsx";
import { readPrintLink } from "./print-link.ts";
import { Template } from "./Template.tsx";
import { useSheet } from "./useSheet.ts";

const PAPERS = { "Score sheet": ScoreSheet, "Rack template": RackTemplate, "One-page summary": Summary };
type Paper = keyof typeof PAPERS;
const MOST_BYTES = 100_000;

export default function PrintPage(): ReactElement {
  const [paper, setPaper] = useState<Paper>("Score sheet");
  const choices = (Object.keys(PAPERS) as Paper[]).map((value) => ({ value, label: value }));
  const Chosen = PAPERS[paper];
  const print = (
    <Button tone="primary" onClick={() => window.print()}>
      <Printer aria-hidden /> Print
    </Button>
  );
  return (
    <Page title="Print for Bowling" actions={print}>
      <Controls>
        <Choice label="What to print" value={paper} choices={choices} onChange={(picked: Paper) => setPaper(picked)} />
      </Controls>
      <Chosen />
    </Page>
  );
}

function Controls({ children }: { readonly children: ReactNode }): ReactElement {
  return <div className={styles.controls}>{children}</div>;
}

function ScoreSheet(): ReactElement {
  const [linked] = useState(() => readPrintLink(location.hash));
  const [text, setText] = useState(linked.sheet);
  const [cubes, setCubes] = useState(linked.options.cubes);
  const scoring = useMemo(() => scoringOf({ ...linked.options, cubes }), [linked, cubes]);
  const { sheet, problem } = useSheet(text, scoring);
  const open = async (file: File): Promise<void> => {
    if (file.size > MOST_BYTES) toast(`That file is larger than the limit of ${MOST_BYTES / 1000} KB.`, "bad");
    else setText(decodeText(new Uint8Array(await file.arrayBuffer())));
  };
  return (
    <>
      <Controls>
        <TextField
          label="The balls, or nothing for a blank sheet"
          placeholder="Ada: X | 3L2M1S / | 14 - F"
          description={sheet?.notes.join("; ")}
          lines={3}
          value={text}
          error={problem}
          onChange={setText}
        />
        <FileButton onFile={(file) => open(file).catch(toastError)}>Open a sheet or a CSV</FileButton>
        <NumberField label="Cubes" min={1} max={MOST_CUBES} step={1} value={cubes} onChange={setCubes} />
      </Controls>
      <article className={styles.paper}>
        <h2>Venusian Bowling</h2>
        <PaperSheet scoring={scoring} players={sheet?.players ?? []} rows={sheet ? 0 : cubes > 10 ? 6 : 12} />
        <p>A small is 1 pip, a medium 2, a large 3. X is a strike, / a spare, * a save, - a miss and F a foul.</p>
      </article>
    </>
  );
}

function RackTemplate(): ReactElement {
  const { mine, signatures } = useRacks();
  const racks = [...GALLERY, ...mine, ...signatures].filter((rack) => rackFaults(rack).length === 0);
  const [place, setPlace] = useState(0);
  const choices = racks.map(({ name }, value) => ({ value, label: name }));
  return (
    <>
      <Controls>
        <Select
          label="Rack"
          description="Print at 100%, not to fit the page."
          value={place}
          choices={choices}
          onChange={(picked: number) => setPlace(picked)}
        />
      </Controls>
      <div className={styles.paper} data-true-size>
        <Template rack={racks[place] ?? CROSS} />
      </div>
    </>
  );
}

function Summary(): ReactElement {
  return (
    <article className={styles.paper}>
      <h2>Venusian Bowling on one page</h2>
      <div className={styles.summary}>
        <dl className={styles.terms}>
          {SUMMARY.map(([term, words]) => (
            <div key={term}>
              <dt>{term}</dt>
              <dd>{words}</dd>
            </div>
          ))}
        </dl>
        <CrossFigure />
      </div>
      <DownFigures />
      <ExampleSheet />
      <Credits />
    </article>
  );
}
