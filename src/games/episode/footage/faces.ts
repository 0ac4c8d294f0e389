import { MOST_FACES } from "../rules/actions.ts";

/** The distance between two descriptions under which they are taken for one person. */
const SAME_PERSON = 0.55;
/** Passers-by who were seen once are forgotten past this many, oldest first. */
const MOST_STRANGERS = 200;

export interface Face {
  /** The network's 128 numbers. */
  readonly description: readonly number[];
  /** How sure the detector was, from 0 to 1. */
  readonly score: number;
  /** A small picture, as a data URL. */
  readonly portrait: string;
}

/** The faces that look like one person. `description` is their mean, and the portrait is the clearest. */
export interface Person extends Face {
  /** Given once they are in two shots, and never changed. It is all that the table knows of them. */
  readonly number: number | null;
  readonly count: number;
  /** Moments in this film at which they were seen, in seconds. */
  readonly at: readonly number[];
}

function distance(a: readonly number[], b: readonly number[]): number {
  return Math.sqrt(a.reduce((sum, value, at) => sum + (value - (b[at] ?? 0)) ** 2, 0));
}

export function numbered(people: readonly Person[]): (Person & { number: number })[] {
  return people
    .flatMap((person) => (person.number === null ? [] : [{ ...person, number: person.number }]))
    .sort((a, b) => a.number - b.number);
}

/** Adds the faces of one frame, in the shot that began at `shot`. Two faces in a frame are never one person. */
export function grouped(known: readonly Person[], faces: readonly Face[], shot: number): Person[] {
  const people = [...known];
  const pairs = faces
    .flatMap((face) =>
      known.map((person, place) => ({ face, person, place, apart: distance(face.description, person.description) })),
    )
    .filter(({ apart }) => apart < SAME_PERSON)
    .sort((a, b) => a.apart - b.apart);
  const strangers = new Set(faces);
  for (const { face, person, place } of pairs) {
    if (!strangers.has(face) || people[place] !== person) continue;
    strangers.delete(face);
    const count = person.count + 1;
    const at = person.at.includes(shot) ? person.at : [...person.at, shot];
    const next = numbered(people).length + 1;
    people[place] = {
      ...(face.score > person.score ? face : person),
      description: person.description.map((mean, index) => mean + ((face.description[index] ?? 0) - mean) / count),
      number: person.number ?? (at.length > 1 && next <= MOST_FACES ? next : null),
      count,
      at,
    };
  }
  people.push(...[...strangers].map((face) => ({ ...face, number: null, count: 1, at: [shot] })));
  const forgotten = people.filter(({ number }) => number === null).slice(0, -MOST_STRANGERS);
  return people.filter((person) => !forgotten.includes(person));
}
