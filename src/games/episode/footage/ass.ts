import { type Line, plainLines, type Subtitle, withoutDrawings } from "./cue-text.ts";
import { type Flaw, LEFT_OUT, stretchFrom } from "./cue-times.ts";

/** What editors and typesetters leave in the Name field. */
const FILLERS = [
  "default|main|name|actor|ntp|n/a|na|none|null|unknown|undefined|x+",
  "comment|note|text|dialog(?:ue)?|sub(?:title)?s?|captions?|signs?|title|credits?|on.?screen",
  "op|lyrics|karaoke|music|sfx|italics?|top|bottom|alt|overlap|flashback",
];
const FILLER = new RegExp(String.raw`^\P{L}*(?:(?:${FILLERS.join("|")})\P{L}*)?$`, "iu");
/** Nobody has an episode to themselves. */
const LONGEST_SOLO = 20;

/** One name on every line is the editor's, if the lines are many or name speakers of their own. */
function hasOneFiller(lines: readonly Line[]): boolean {
  const voice = lines[0]?.voice;
  if (voice === undefined || lines.some((line) => line.voice !== voice)) return false;
  const labels = new Set(lines.flatMap(({ text }) => /^(?:- ?)?(\p{Lu}[\p{Lu} .']{1,30}):/u.exec(text)?.[1] ?? []));
  return lines.length > LONGEST_SOLO || labels.size > 1;
}

export function readAss(rows: readonly string[], flaws: Flaw[]): Subtitle[] {
  let fields = "layer,start,end,style,name,marginl,marginr,marginv,effect,text".split(",");
  const subtitles = rows.flatMap((row, at): Subtitle[] => {
    const [, kind = "", rest = ""] = /^(format|dialogue):(.*)/is.exec(row) ?? [];
    const values = rest.split(",");
    if (kind.toLowerCase() === "format" && /\btext$/i.test(rest)) {
      fields = values.map((field) => field.trim().toLowerCase().replace("actor", "name"));
    }
    if (kind.toLowerCase() !== "dialogue") return [];
    const field = (name: string): string => values[fields.indexOf(name)]?.trim() ?? "";
    const stretch = stretchFrom(field("start"), field("end"), at + 1, flaws);
    if (!stretch) return [];
    if (values.length < fields.length) {
      flaws.push({ line: at + 1, cause: `it has ${values.length} of the ${fields.length} fields`, remedy: LEFT_OUT });
      return [];
    }
    const text = withoutDrawings(values.slice(fields.length - 1).join(",")).replace(/\{[^{}]*\}/g, "");
    const name = field("name").slice(0, 200);
    return [{ ...stretch, lines: plainLines(text, FILLER.test(name) ? "" : name) }];
  });
  if (!hasOneFiller(subtitles.flatMap(({ lines }) => lines))) return subtitles;
  return subtitles.map((cue) => ({ ...cue, lines: cue.lines.map(({ text }) => ({ voice: undefined, text })) }));
}
