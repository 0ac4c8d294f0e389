import { seededDice } from "../../kernel/dice.ts";
import { isRefusal } from "../../kernel/refusal.ts";
import { newTournamentSchema, tournamentActionSchema } from "../rules/actions.ts";
import { apply } from "../rules/apply.ts";
import { namesOf, pendingGames, phaseNow } from "../rules/board.ts";
import { decide, found, heed } from "../rules/decide.ts";
import { WIN } from "../rules/rating.ts";
import { cutOf, placesOf, standingsOf } from "../rules/standings.ts";
import { BLANK_TOURNAMENT } from "../rules/state.ts";
import { view } from "../rules/view.ts";
import { upTo } from "./seatings.ts";

export const REFEREE = "profile-of-referee";
export const tablesOf = (count, kind = "real") => upTo(count).map((at) => ({ name: `Table ${at + 1}`, kind }));
export const seated = (name, games, more = {}) => ({ kind: "seated", name, games, counted: games, ...more });
export const formatOf = (...phases) => ({ name: "Test", phases });

/** A tournament driven through its rules alone. Players are called P1, P2 and so on, and P7's id is 7. */
export class Scene {
  state = BLANK_TOURNAMENT;
  now = 1_000_000;
  log = [];

  constructor({ players = 0, seed = 1, begin = true, ...tournament } = {}) {
    this.dice = seededDice(seed);
    const given = newTournamentSchema.parse({ name: "Test", organiser: "Ref", tables: tablesOf(4), ...tournament });
    this.keep(found(given, REFEREE, this.context));
    if (players > 0) this.act({ type: "enter", names: upTo(players).map((at) => `P${at + 1}`) });
    if (players > 0 && begin) this.act({ type: "begin" });
  }

  get context() {
    return { now: this.now, dice: this.dice, checkOptions: (options) => ("bad" in options ? "bad: no" : undefined) };
  }

  get board() {
    return this.state.board;
  }

  get atTables() {
    return pendingGames(this.board).filter(({ status }) => status === "seated");
  }

  keep(events) {
    if (isRefusal(events)) throw new Error(`refused: ${events.code}`);
    // Through JSON, as the log keeps them.
    const stored = JSON.parse(JSON.stringify(events));
    this.log.push(...stored);
    this.state = stored.reduce(apply, this.state);
  }

  decide(action, profile, isOwner = false) {
    return decide(this.state, { profile, isOwner }, tournamentActionSchema.parse(action), this.context);
  }

  act(action, profile = REFEREE) {
    this.keep(this.decide(action, profile));
  }

  refusal(action, profile = REFEREE) {
    return this.decide(action, profile).code;
  }

  prompt(prompt) {
    this.keep(heed(this.state, [prompt], this.context));
  }

  view(profile, isTv = false) {
    return view(this.state, { profile, isOwner: false, isTv });
  }

  /** By default the lower a player's number, the higher their score. */
  score({ id, players }, scoreOf = (player) => Math.max(0, 30 - player)) {
    this.act({ type: "score", game: id, players, scores: players.map(scoreOf) });
  }

  playPhase(scoreOf?) {
    while (this.atTables.length > 0) this.score(this.atTables[0], scoreOf);
  }

  get cut() {
    return cutOf(this.board, phaseNow(this.board), placesOf(this.board, phaseNow(this.board)));
  }

  makeCut(chosen = []) {
    this.act({ type: "cut", phase: phaseNow(this.board), through: [...this.cut.through, ...chosen] });
  }

  get field() {
    return namesOf(this.board, this.board.fields.at(-1));
  }

  row(entrant, phase = phaseNow(this.board)) {
    const row = standingsOf(this.board, phase).find((one) => one.entrant === entrant);
    return { ...row, wins: row.wins / WIN, rating: row.rating / WIN };
  }
}
