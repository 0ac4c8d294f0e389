import type { Dice } from "../../kernel/dice.ts";
import { refuse } from "../../kernel/refusal.ts";
import type { ActionOf } from "./actions.ts";
import { entrantOf, namesOf, stageOf } from "./board.ts";
import { contestOf } from "./contests.ts";
import type { Format } from "./format.ts";
import type { Objection, Person, Ruling } from "./ruling.ts";
import type { Settings } from "./state.ts";

const KEY_LETTERS = [..."abcdefghijkmnpqrstuvwxyz23456789"];
const KEY_LENGTH = 24;
const MOST_REFEREES = 16;

export function newDeskKey(dice: Dice): string {
  return Array.from({ length: KEY_LENGTH }, () => dice.pick(KEY_LETTERS)).join("");
}

export function takeDesk(ruling: Ruling, { name, key }: ActionOf<"take-desk">, person: Person): Objection {
  const { referees, deskKey } = ruling.state;
  const { profile, isOwner } = person;
  if (referees.some((referee) => referee.profile === profile)) return undefined;
  if (key !== deskKey && !isOwner) return refuse("bad-desk-key");
  if (referees.length >= MOST_REFEREES && !isOwner) return refuse("desk-full", { limit: MOST_REFEREES });
  const id = (referees.at(-1)?.id ?? 0) + 1;
  ruling.add({ type: "appointed", referees: [...referees, { id, name, profile }], deskKey });
  return ruling.note("took-desk", { by: name });
}

/** The link changes too, or it would let them straight back. No guest at the desk can turn out its organiser. */
export function dismiss(ruling: Ruling, action: ActionOf<"dismiss">, { profile, isOwner }: Person): Objection {
  const leaver = ruling.state.referees.find(({ id }) => id === action.referee);
  const referees = ruling.state.referees.filter((referee) => referee !== leaver);
  if (!leaver) return undefined;
  if (referees.length === 0) return refuse("last-referee");
  const isOrganiser = leaver === ruling.state.referees[0];
  if (isOrganiser && leaver.profile !== profile && !isOwner) return refuse("organiser-stays", { name: leaver.name });
  ruling.add({ type: "appointed", referees, deskKey: newDeskKey(ruling.context.dice) });
  return ruling.note("dismissed", { names: [leaver.name] });
}

function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

export function set(ruling: Ruling, given: ActionOf<"set">["settings"]): Objection {
  const { board } = ruling;
  const isChange = ([name, value]: [string, unknown]): boolean =>
    value !== undefined && !isSame(value, board[name as keyof Settings]);
  const settings: Partial<Settings> = Object.fromEntries(Object.entries(given).filter(isChange));
  const objection = whyNotSet(ruling, settings);
  if (objection || Object.keys(settings).length === 0) return objection;
  ruling.add({ type: "set", settings });
  return ruling.note("set", { names: Object.keys(settings) });
}

export function whyNotSet(ruling: Ruling, { format, timerMinutes, tables }: Partial<Settings>): Objection {
  const { title, timer, realTables } = contestOf(ruling.board.game);
  if (timerMinutes && !timer) return refuse("no-timer", { game: title });
  if (!realTables && tables?.some(({ kind }) => kind === "real")) return refuse("screen-only", { game: title });
  return format && whyNotFormat(ruling, format);
}

/** Phases that are over cannot change, and the present one keeps its kind. */
function whyNotFormat({ board, context }: Ruling, { phases }: Format): Objection {
  const isOver = stageOf(board) === "over";
  for (const [index, was] of board.format.phases.slice(0, board.fields.length).entries()) {
    const isPresent = index === board.fields.length - 1 && !isOver;
    const isKept = isPresent ? phases[index]?.kind === was.kind : isSame(phases[index], was);
    if (!isKept) return refuse("phase-begun", { name: was.name });
  }
  if (isOver && phases.length !== board.fields.length) return refuse("event-over");
  for (const { name, options } of phases) {
    const problem = context.checkOptions(options);
    if (problem) return refuse("bad-options", { problem: `${name}, ${problem}` });
  }
  return undefined;
}

export function award(ruling: Ruling, { coolest, mentions }: ActionOf<"award">): Objection {
  const honoured = [...(coolest === null ? [] : [coolest]), ...mentions.map(({ entrant }) => entrant)];
  if (!honoured.every((id) => entrantOf(ruling.board, id))) return refuse("no-such-entrant");
  if (isSame({ coolest, mentions }, ruling.board.awards)) return undefined;
  ruling.add({ type: "awarded", awards: { coolest, mentions } });
  return ruling.note("awarded", { names: namesOf(ruling.board, honoured) });
}
