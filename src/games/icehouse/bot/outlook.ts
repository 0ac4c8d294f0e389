import type { Layout } from "../rules/geometry/layout.ts";
import { attackersIn } from "../rules/judge.ts";
import { type Piece, type PieceColour, pipsOf } from "../rules/pieces.ts";
import { type Pad, STASH_LIMIT } from "../rules/state.ts";
import { type Access, WIDE_OPEN } from "./access.ts";
import type { Style } from "./styles.ts";

/** The game as it would be after a move. */
export interface Prospect {
  readonly layout: Layout;
  readonly pads: readonly Pad[];
  /** By defender. One that is not listed is taken to be wide open. */
  readonly access: ReadonlyMap<string, Access>;
}

export interface Judging {
  readonly seat: number;
  readonly style: Style;
  /** A ghost's pad comes after the players', and never captures. */
  readonly players: number;
  /** How many more moves each player has time for. */
  readonly movesLeft: number;
}

/** What one colour can expect. */
interface Hopes {
  readonly pad: Pad;
  readonly captures: boolean;
  pips: number;
  /** The moves that it would take to ice all its defenders. */
  toll: number;
}

export const TUNE = {
  held1: 0.7,
  held2: 1.45,
  held3: 2.2,
  prisoner: 0.8,
  swap: -0.2,
  ratio: 0.4,
  pair: 0.45,
  floor: 0.45,
  spread: 4,
  longRisk: 0.2,
  short: 0.85,
  shortFall: 0.5,
  bare: 0.35,
  share: 0.5,
  gap: 0.4,
  aid: 1,
};

/** How good a prospect is for a seat: the pips that it expects at the end, less some of its strongest rivals'. */
export function worthOf(prospect: Prospect, judging: Judging): number {
  const { pads } = prospect;
  const { seat, style } = judging;
  const hopes = pads.map((pad, index): Hopes => ({ pad, captures: index < judging.players, pips: 0, toll: 0 }));
  countTable(prospect, judging, hopes);

  const expected = hopes.map((hope, index) => {
    if (hope.pad.inIcehouse) return 0;
    const risk =
      icehouseRisk(hope, movesAgainst(hope.pad.colour, pads, judging)) * (index === seat ? style.caution : 0.8);
    return (hope.pips + heldWorth(hope.pad, judging)) * (1 - risk);
  });
  // A soft maximum, so that the leader counts most without the others counting for nothing.
  const rivals = expected.reduce((sum, pips, index) => (index === seat ? sum : sum + Math.exp(pips / TUNE.spread)), 0);
  return (expected[seat] ?? 0) - style.rivalry * TUNE.spread * Math.log(rivals);
}

function countTable({ layout, pads, access }: Prospect, judging: Judging, hopes: readonly Hopes[]): void {
  const hopesOf = (colour: PieceColour): Hopes => hopes.find(({ pad }) => pad.colour === colour) as Hopes;
  const attacks = attackersIn(layout);
  const blockable = new Set(layout.aims.filter(({ reach }) => reach > 1).map(({ attacker }) => attacker.piece.id));
  const defenders = layout.bodies.map(({ piece }) => piece).filter(({ stance }) => stance === "standing");
  const targets = defenders.filter((defender) => pipsOf(attacks.get(defender) ?? []) <= defender.size).length;

  for (const defender of defenders) {
    const owner = hopesOf(defender.colour);
    const attackers = attacks.get(defender) ?? [];
    const need = defender.size + 1 - pipsOf(attackers);
    const { share, pips } = access.get(defender.id) ?? WIDE_OPEN;
    const threat = movesAgainst(defender.colour, pads, judging);
    const heat = judging.style.heat * Math.min(1, (TUNE.ratio * threat) / (targets + 2));
    /** How much pressure there will be to bring this many more pips. */
    const pressure = (more: number): number => {
      const moves = movesToBring(more, defender.colour, pads);
      if (pips < more || moves > threat) return 0.06 * heat;
      return heat * (moves > 1 ? TUNE.pair : 1) * (TUNE.floor + (1 - TUNE.floor) * share);
    };

    if (need > 0) {
      const survival = Math.exp(-pressure(need));
      const moves = movesToBring(need, defender.colour, pads);
      owner.pips += defender.size * survival;
      owner.toll += pips < need || moves > threat ? 12 : moves + TUNE.share * (1 - share);
      for (const { colour, size } of attackers) hopesOf(colour).pips += size * (1 - survival) * TUNE.aid;
      continue;
    }
    const kept = owner.captures ? afterCaptures(defender, attackers, pads[judging.seat]?.colour) : attackers;
    // A prisoner is a gain to a rival, but for itself a bot counts a small loss, or it would swap prisoners for ever.
    owner.pips += (attackers.length - kept.length) * (owner === hopes[judging.seat] ? TUNE.swap : TUNE.prisoner);
    for (const { colour, size, id } of kept) {
      const toSpare = defender.size + 1 - (pipsOf(kept) - size);
      // The more an attacker has over what it takes to replace it, the likelier it is to be captured.
      const risk = owner.captures ? pressure(toSpare) * Math.min(1.6, size / toSpare) : 0;
      hopesOf(colour).pips +=
        size * Math.exp(-judging.style.foresight * (risk + (blockable.has(id) ? TUNE.gap * heat : 0)));
    }
  }
}

/** The attackers left once the defender's owner has taken all that can be spared: the largest, and ours among equals. */
function afterCaptures(defender: Piece, attackers: readonly Piece[], ours: PieceColour | undefined): Piece[] {
  const appeal = ({ size, colour }: Piece): number => size + (colour === ours ? 0.5 : 0);
  let force = pipsOf(attackers);
  const kept: Piece[] = [];
  for (const attacker of attackers.toSorted((a, b) => appeal(b) - appeal(a))) {
    if (force - attacker.size > defender.size) force -= attacker.size;
    else kept.push(attacker);
  }
  return kept;
}

function movesAgainst(colour: PieceColour, pads: readonly Pad[], { movesLeft }: Judging): number {
  return pads.reduce(
    (moves, pad) => (pad.colour === colour ? moves : moves + Math.min(movesLeft, pad.pieces.length)),
    0,
  );
}

/** How many moves it takes the others to bring this many pips, with the largest pieces that they hold. */
function movesToBring(pips: number, against: PieceColour, pads: readonly Pad[]): number {
  let largest = 0;
  for (const pad of pads) {
    if (pad.colour === against) continue;
    for (const { colour, size } of pad.pieces) if (colour !== against && size > largest) largest = size;
  }
  return Math.ceil(pips / largest);
}

function heldWorth({ colour, pieces }: Pad, { movesLeft }: Judging): number {
  const own = [0, TUNE.held1, TUNE.held2, TUNE.held3];
  const worth = pieces.reduce(
    (sum, piece) => sum + (piece.colour === colour ? (own[piece.size] ?? 0) : TUNE.prisoner),
    0,
  );
  return worth * Math.min(1, movesLeft / Math.max(1, pieces.length));
}

function icehouseRisk({ pad, toll }: Hopes, threat: number): number {
  const isBelowLimit = pad.pieces.length < STASH_LIMIT;
  if (toll === 0 && isBelowLimit) return 1;
  if (toll > threat) return 0;
  const later = TUNE.longRisk * Math.exp(-toll / 4);
  if (!isBelowLimit) return later;
  const canStandMore = pad.pieces.some(({ colour }) => colour === pad.colour);
  if (canStandMore) return Math.max(later, TUNE.short * TUNE.shortFall ** toll);
  return 0.9 / (1 + Math.exp(toll - TUNE.bare * threat - 0.5));
}
