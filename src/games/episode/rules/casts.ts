import * as z from "zod";
import { nameKey, nameSchema } from "../../../kernel/typed-text.ts";

const characterSchema = z.object({ name: nameSchema, aliases: z.array(nameSchema).max(8).default([]) });
export type Character = z.output<typeof characterSchema>;

export const castSchema = z
  .array(characterSchema)
  .max(40, "holds more than 40 characters")
  .check((context) => {
    const owners = new Map<string, Character>();
    for (const character of context.value) {
      for (const name of namesOf(character)) {
        if ((owners.get(characterKey(name)) ?? character) !== character) {
          context.issues.push({ code: "custom", input: name, message: `two characters are called ${name}` });
        }
        owners.set(characterKey(name), character);
      }
    }
  });

/** A character as people type one: the name, then any other names, as in "Data, Lore". */
export function characterFrom(line: string): Character {
  const [name = "", ...aliases] = line
    .split(/[,;/=()\t]/)
    .map((part) => part.trim())
    .filter((part) => part !== "");
  return { name, aliases };
}

function cast(title: string, lines: string): { title: string; characters: readonly Character[] } {
  return { title, characters: lines.split("|").map(characterFrom) };
}

export const CASTS = {
  tng: cast(
    "The Next Generation",
    "Picard, Jean-Luc, Locutus|Riker|Data, Lore|Worf|La Forge, Geordi|Troi, Deanna|Crusher, Beverly|Wesley|Yar, Tasha",
  ),
  tos: cast("The Original Series", "Kirk|Spock|McCoy, Bones|Scott, Scotty|Uhura|Sulu|Chekov|Chapel"),
  ds9: cast("Deep Space Nine", "Sisko|Kira|Odo|Dax, Jadzia, Ezri|O'Brien|Bashir|Quark|Worf|Jake"),
  voyager: cast(
    "Voyager",
    "Janeway|Chakotay|Tuvok|Paris|Torres, B'Elanna|Kim|The Doctor, EMH|Seven, Seven of Nine|Neelix|Kes",
  ),
  enterprise: cast("Enterprise", "Archer|T'Pol|Tucker, Trip|Reed|Sato, Hoshi|Mayweather, Travis|Phlox"),
  discovery: cast("Discovery", "Burnham|Saru|Tilly|Stamets|Culber|Detmer|Owosekun|Booker, Book"),
  snw: cast("Strange New Worlds", "Pike|Spock|Una, Number One|La'an|Uhura|Ortegas|Chapel|M'Benga"),
} as const;
export type CastId = keyof typeof CASTS;
export const CAST_IDS = Object.keys(CASTS) as CastId[];

/** Subtitles write O'Brien with either apostrophe, or none. */
export function characterKey(name: string): string {
  return nameKey(name).replace(/['’`.-]/g, "");
}

export function namesOf(character: Character): string[] {
  return [character.name, ...character.aliases];
}

export function characterCalled(cast: readonly Character[], name: string): Character | undefined {
  const key = characterKey(name);
  return cast.find((character) => namesOf(character).some((known) => characterKey(known) === key));
}

/** The name by which the cast knows someone. A name from outside the cast stays as it is. */
export function castName(cast: readonly Character[], name: string): string {
  return characterCalled(cast, name)?.name ?? name;
}
