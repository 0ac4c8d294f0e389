import { type ReactElement, useState } from "react";
import { InputError } from "../../../../text/input-error.ts";
import { Button } from "../../../../ui/Button.tsx";
import { download, FileButton } from "../../../../ui/files.tsx";
import { useSignal } from "../../../../ui/signal.ts";
import { toast } from "../../../../ui/toast.tsx";
import { clockTime, counted } from "../../../../ui/words.ts";
import { appearancesFrom, type Guide, writeGuide } from "../../footage/guide.ts";
import shared from "../Screen.module.css";
import { useTable } from "../table.ts";
import { Gallery } from "./Gallery.tsx";
import { Problem } from "./Problem.tsx";
import { SubtitleNotes } from "./SubtitleNotes.tsx";
import { appearancesIn, type Evidence } from "./sightings.ts";
import type { VideoFile } from "./video-file.ts";

interface Props {
  readonly videoFile: VideoFile;
  readonly guide: Guide;
  readonly evidence: Evidence;
  onEditBreaks(): void;
}

/** What is known of the film, and the ways to add to it. */
export function FileDetails({ videoFile, guide, evidence, onEditBreaks }: Props): ReactElement {
  const { view } = useTable();
  const problems = useSignal(videoFile.problems);
  const [problem, setProblem] = useState<string>();
  const add = async (file: File): Promise<void> => {
    try {
      toast(await videoFile.add(file), "good");
      setProblem(undefined);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setProblem(`${file.name}: ${error.message}`);
    }
  };
  const save = (): void => {
    const appearances = appearancesFrom(guide.cuts, appearancesIn(view, evidence));
    const heardOnly = guide.heardOnly && view.faceClaims.length === 0;
    download(videoFile.file.name.replace(/(\.\w+)?$/, ".guide.json"), writeGuide({ ...guide, appearances, heardOnly }));
  };
  const isBlind = videoFile.cannotScan && guide.scanned === 0;
  const { findings, given, subtitleNotes = [] } = useSignal(videoFile.knowledge);
  const isScanning = !findings.isDone && !given && !videoFile.cannotScan;
  const progress = `The scan has reached ${clockTime(findings.scanned * 1000)}. There is no need to wait.`;
  const notes = guide.notes.join(" ");
  const caveat = guide.partial ? `Partial guide. ${notes}` : notes;
  const hint = isScanning ? progress : caveat;
  return (
    <>
      <p>
        <b>{videoFile.file.name}</b> · {clockTime(guide.duration * 1000)} · {counted(guide.cuts.length, "cut")} ·{" "}
        {counted(guide.breaks.length, "break")}
        {hint && !isBlind && <span className={shared.hint}> · {hint}</span>}
      </p>
      {[...problems, ...(problem ? [problem] : [])].map((text) => (
        <Problem key={text} text={text} />
      ))}
      {view.options.autoPips && <Gallery people={evidence.people} />}
      <div className={shared.row}>
        <FileButton accept=".srt,.vtt,.ass,.ssa,.txt,.json,.edl" onFile={add}>
          Add subtitles, a guide or an EDL
        </FileButton>
        <Button onClick={onEditBreaks}>Change the breaks</Button>
        {!isBlind && <Button onClick={save}>Save the guide</Button>}
      </div>
      <SubtitleNotes file={videoFile.file} speeches={evidence.speeches} notes={subtitleNotes} />
    </>
  );
}
