import type { Game } from "../../../kernel/game.ts";
import { type Action, actionSchema, kitSchema } from "./actions.ts";
import { decide, powers } from "./decide.ts";
import { isPractice, type Options, optionsSchema } from "./options.ts";
import { BOT_AIMS_MS } from "./pace.ts";
import { apply, type Event, inputOf, type State, start, whoIsUp } from "./state.ts";
import { type View, view } from "./view.ts";

const bowling: Game<Options, State, Action, Event, View> = {
  id: "bowling",
  options: optionsSchema,
  action: actionSchema,
  kit: kitSchema,
  seats: (options) => (isPractice(options) ? { min: 1, max: 1, best: 1 } : { min: 1, max: 8, best: 2 }),
  runsOn: ({ pyramids }) => pyramids === "real",
  start,
  decide,
  apply,
  powers,
  view,
  tell: (event) => event,
  result: ({ result }) => result ?? undefined,

  next: (state) => (state.flight ? { job: { id: `throw-${state.turn}`, input: inputOf(state, state.flight) } } : {}),

  botAt(state, seat, seats) {
    if (state.flight || state.result) return undefined;
    const box = whoIsUp(state);
    // A bot signs the sheet only if there is nobody to check it.
    const isDue = box ? box.seat === seat : seat === 0 && seats.every(({ bot }) => bot);
    return isDue ? state.readyAt + BOT_AIMS_MS : undefined;
  },
};

export default bowling;
