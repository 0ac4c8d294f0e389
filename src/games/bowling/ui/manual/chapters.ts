export interface Chapter {
  readonly title: string;
  readonly paragraphs: readonly string[];
  readonly figure: "cross" | "down" | "foul" | "sheet" | "racks";
  readonly rulings: readonly string[];
}

export const CHAPTERS: readonly Chapter[] = [
  {
    title: "The game",
    paragraphs: [
      "The pins are fifteen pyramids, five of each size. A small is worth 1 pip, a medium 2 and a large 3, so a rack holds 30. They stand on the rubber side of a mouse pad, and the ball is a twenty-sided die.",
      "One to eight players take turns. Your turn is a cube: up to three balls at one rack, or fewer if you clear it. After five cubes each, the highest total wins.",
    ],
    figure: "cross",
    rulings: ["The pad is 235 by 197 mm, and 3 mm thick.", "A tie is shared."],
  },
  {
    title: "What is down",
    paragraphs: [
      "A pin is down once it is no longer upright, or no longer touches the pad. Down pins are taken away after every ball. The others stay wherever they have slid.",
    ],
    figure: "down",
    rulings: [
      "Upright means within 15 degrees. A pin that leans on another, by more than 2 degrees, is down.",
      "A pin with part of its base on top of the pad stands. One that only touches the pad's side is down.",
      "The tree's upper pins stand while they sit on a standing pin, or if they land upright on the pad. On a down pin they are down.",
    ],
  },
  {
    title: "Throwing, and fouls",
    paragraphs: [
      "Bowl from any side, at any angle, but let go before the ball crosses the pad's edge. Otherwise it is a foul: the ball is used up, and scores nothing even as a bonus.",
      "On screen, drag the ball sideways to line it up and flick it forward. A faster flick is a harder throw, a slant aims it, and a bend gives it curve. Every hand trembles a little, and more in a hard throw.",
    ],
    figure: "foul",
    rulings: [
      "The ball has crossed the edge when its centre has.",
      "Pins felled by a foul are taken away, and that rack can then earn no strike, spare or save.",
      "On screen, a throw that has not settled after 5 seconds is read as it lies.",
    ],
  },
  {
    title: "Scoring",
    paragraphs: [
      "A cube scores the pips that you knock down. Clear the rack and it earns a bonus too: a strike (X), on the first ball, adds your next three balls; a spare (/), on the second, adds the next two; and a save (*), on the third, adds the next one.",
      "A mark in the last cube gives you those balls to bowl. A perfect game is 600.",
    ],
    figure: "sheet",
    rulings: [
      "A bonus ball counts its pips, and your next balls may run on across several cubes.",
      "A save in the last cube earns one bonus ball.",
      "The last cube's bonus balls start at a fresh rack, get another whenever they clear it, and earn nothing further.",
      "A bonus ball that is never thrown, because a foul emptied the last rack, counts 0.",
      "With other numbers of cubes, balls or pins, a cleared rack adds one ball for the ball that cleared it and one for each left unused.",
      "If the host skips a cube or stops the game, the balls not bowled are misses.",
    ],
  },
  {
    title: "Your own rack",
    paragraphs: [
      "A tournament is bowled at the cross, with the d20. In a casual game you may set your own rack: all fifteen pins upright on the pad, each touching another, with at most one tree. The ball may be anything that everyone agrees to.",
    ],
    figure: "racks",
    rulings: [
      "Pins touch when they are within 0.5 mm, and the pins of a tree touch each other. Separate clusters are allowed.",
      "A stack of two counts as the tree, and a pin can only sit on a larger one.",
      "No pin may overhang the pad.",
      "An Icehouse signature that keeps these rules can be your rack.",
    ],
  },
];

export const SUMMARY: readonly (readonly [string, string])[] = [
  ["You need", "Fifteen pyramids (five of each size), a mouse pad with its rubber side up, and a d20."],
  [
    "Set up",
    "Make a cross in the middle of the pad. Each arm runs large, medium, small. The centre is a tree of all three.",
  ],
  [
    "A cube",
    "Bowl up to three balls from any side. After each, take away the pins that have fallen, lean, or are off the pad.",
  ],
  ["Foul", "Let go before the pad's edge. A foul (F) scores nothing, and if it fells a pin the rack earns no bonus."],
  ["Score", "A small is 1, a medium 2 and a large 3. The whole rack is 30."],
  ["Bonus", "Clear it with ball 1 (X) and add your next three balls; with ball 2 (/), two; with ball 3 (*), one."],
  ["The end", "After five cubes each, and any bonus balls that the last one earns, the highest total wins."],
];
