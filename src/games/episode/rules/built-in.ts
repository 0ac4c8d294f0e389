import type { Span } from "./film.ts";

/** The crew of the mail ship Marigold. */
export const CREW = ["Okoro", "Juno", "Bolt", "Mossa", "Fizz", "Grum"] as const;
export type CrewName = (typeof CREW)[number];

export type Place =
  "title" | "space" | "bridge" | "alert" | "hold" | "engines" | "whale" | "reunion" | "advert" | "end";

/** Seconds, where it is set, who is in it (the speaker first) and what is said. */
type Direction = readonly [seconds: number, place: Place, cast: string, line: string];

const SCRIPT: readonly Direction[] = [
  [3, "title", "", "Return to Sender"],
  [3, "space", "", "The mail ship Marigold, nine days from anywhere."],
  [3, "bridge", "Okoro Juno Bolt", "One parcel left. Then we all go home."],
  [3, "bridge", "Juno", "It has no address, Captain."],
  [2, "bridge", "Bolt Grum", "It also has a pulse."],
  [2, "bridge", "Grum", "I vote airlock."],
  [2, "bridge", "Okoro Mossa Fizz", "Doctor, take a look."],
  [3, "hold", "Mossa Fizz Grum", "Round, warm, and humming in B flat."],
  [2, "hold", "Fizz", "Can I open it?"],
  [2, "hold", "Grum Mossa", "No."],
  [3, "hold", "Fizz Bolt", "I have opened it a bit."],
  [3, "bridge", "Juno Okoro", "Something is following us."],
  [2, "bridge", "Okoro", "How big a something?"],
  [3, "bridge", "Bolt Juno Okoro", "It has its own weather."],
  [2, "whale", "", ""],
  [2, "hold", "Mossa", "This is not a parcel."],
  [3, "hold", "Mossa Fizz Grum Bolt", "This is an egg."],
  [2, "alert", "Juno Grum", "It's gaining on us!"],
  [3, "alert", "Okoro Fizz", "Everyone, hold on to something."],
  [3, "alert", "Bolt Mossa Juno", "I am holding the doctor."],
  [3, "alert", "Okoro Juno Bolt Mossa Fizz Grum", "Full speed, any direction!"],
  [4, "advert", "", "Nebula Flakes. Mostly empty space!"],
  [2, "whale", "", "The chase, hour two."],
  [3, "engines", "Fizz Grum", "The engine is making a new noise."],
  [2, "engines", "Grum", "I could hit it."],
  [3, "engines", "Fizz Bolt Grum", "That's how we got the old noise."],
  [2, "alert", "Juno Okoro", "Asteroids ahead!"],
  [2, "alert", "Okoro Mossa", "Go between them."],
  [3, "alert", "Juno", "That was my plan, yes."],
  [2, "space", "", ""],
  [3, "alert", "Bolt Okoro Juno", "It has eaten the asteroids."],
  [2, "hold", "Mossa Fizz", "The shell is cracking."],
  [3, "hold", "Grum Mossa", "Stand back. I'll guard it."],
  [3, "hold", "Fizz Grum Bolt", "Are you knitting it a hat?"],
  [2, "hold", "Grum", "It is a tactical hat."],
  [3, "alert", "Okoro Bolt", "What is that thing singing?"],
  [2, "alert", "Bolt", "One note. B flat."],
  [3, "alert", "Mossa Okoro Juno", "Captain, it isn't hunting us."],
  [2, "alert", "Mossa Juno", "It's calling."],
  [3, "engines", "Fizz", "Good news! The noise has stopped."],
  [2, "engines", "Bolt Fizz Mossa", "So has the engine."],
  [2, "alert", "Juno Okoro Grum", "We're drifting."],
  [2, "whale", "", ""],
  [3, "alert", "Okoro Juno Bolt Mossa Fizz Grum", "Nobody look delicious."],
  [4, "advert", "", "Visit the Moon. It's still there."],
  [2, "whale", "", "Very close now."],
  [3, "bridge", "Okoro Bolt Juno", "What does the rule book say?"],
  [3, "bridge", "Bolt Fizz", "No address: return to sender."],
  [2, "bridge", "Okoro Mossa", "Then open the hold."],
  [2, "hold", "Grum Fizz", "But it knows my voice."],
  [3, "hold", "Mossa Grum Juno", "It knows hers better."],
  [3, "hold", "Juno Bolt", "Doors open in three, two..."],
  [2, "hold", "Fizz Mossa Okoro", "It's hatching!"],
  [3, "hold", "Grum", "Take the hat. Space is cold."],
  [4, "reunion", "", ""],
  [3, "bridge", "Juno Fizz Mossa", "She's giving us a push!"],
  [3, "bridge", "Bolt Okoro", "Home in eleven minutes."],
  [2, "bridge", "Mossa Grum", "Are you crying?"],
  [2, "bridge", "Grum Juno", "It is tactical crying."],
  [3, "bridge", "Okoro Fizz", "Did anyone get a signature?"],
  [2, "bridge", "Juno", "She bit the aerial."],
  [3, "bridge", "Bolt Mossa Fizz", "That is legally binding."],
  [2, "bridge", "Okoro", "Mark it delivered."],
  [3, "engines", "Fizz Bolt Grum", "Captain? About the other crate."],
  [2, "bridge", "Okoro Juno Mossa", "What other crate?"],
  [2, "hold", "Bolt Fizz", "The one humming in C."],
  [3, "hold", "Grum Okoro Juno Bolt Mossa Fizz", "I'll get more wool."],
  [3, "space", "", ""],
  [4, "end", "", "The End"],
];

export interface Shot extends Span {
  readonly place: Place;
  readonly cast: readonly CrewName[];
  readonly line: string;
}

function timed(script: readonly Direction[]): Shot[] {
  let end = 0;
  return script.map(([seconds, place, names, line]) => {
    const start = end;
    end += seconds * 1000;
    const cast = names.split(" ").flatMap((name) => CREW.filter((known) => known === name));
    return { start, end, place, cast, line };
  });
}

export const SHOTS: readonly Shot[] = timed(SCRIPT);
