import { onTestFinished, vi } from "vitest";
import { playOf } from "../rules/actions.ts";
import { layOut } from "../rules/geometry/layout.ts";
import { between, centreOf } from "../rules/geometry/shape.ts";
import { surfaceOf } from "../rules/standing.ts";
import { WAIT } from "../rules/state.ts";
import { Camera } from "../ui/board/camera.ts";
import { Gestures } from "../ui/board/gestures.ts";
import { bodyAt, Hand } from "../ui/hand/hand.ts";
import { heapsFor, reachFor } from "../ui/play/reach.ts";

const PHONE_BOARD = [360, 330];
const TOUCH_EVENT = { pointerId: 1, pointerType: "touch", button: 0, type: "pointerup" };

/** The first seat's finger on a phone, working the same gestures and hand as a page does. Places are the table's. */
export function fingerOn(match, frame, act = (action) => match.act(0, action)) {
  vi.stubGlobal("matchMedia", () => ({ matches: true }));
  vi.stubGlobal("cancelAnimationFrame", () => {});
  onTestFinished(() => vi.unstubAllGlobals());
  const camera = new Camera();
  camera.resize(...PHONE_BOARD);
  camera.frame(frame);
  const hand = new Hand(camera);
  const field = () => ({
    ...layOut({ walls: match.options.walls, pieces: match.state.table }),
    surface: surfaceOf(match.state),
  });
  let chosen;
  const gestures = new Gestures(hand, {
    onTap: (point, slop) => {
      chosen = bodyAt(field().bodies, point, slop)?.piece.id;
    },
    onDrop: () => {},
  });

  const send = (action) => {
    const refusal = act(action);
    match.wait(WAIT.betweenPlays);
    if (refusal) throw new Error(`refused: ${refusal.code}`);
  };
  let timeStamp = 0;
  const stroke = (start, end, pause) => {
    timeStamp += pause;
    const eventAt = (point) => ({ ...TOUCH_EVENT, ...point, timeStamp });
    gestures.down(eventAt(start), start, false);
    for (let step = 1; step <= 8; step++) gestures.move(TOUCH_EVENT, between(start, end, step / 8));
    gestures.noteLift(eventAt(end));
    gestures.up(TOUCH_EVENT);
  };
  /** Comes down at one place, moves to another if there is one, and lifts. */
  const touch = (from, to = from) => stroke(camera.toScreen(from), camera.toScreen(to), 1000);
  const middleOf = (id) => centreOf(match.state.table.find((piece) => piece.id === id));
  return {
    touch,
    /** Two taps on one spot of the screen. */
    tapTwice(place, gap) {
      const spot = camera.toScreen(place);
      stroke(spot, spot, 1000);
      stroke(spot, spot, gap);
    },
    middleOf,
    preview: () => hand.held.get().preview,
    /** Taps the heap of a kind such as "red-3". */
    pick(kind) {
      const heaps = heapsFor({ table: { view: match.view(), pending: [] }, seat: 0 });
      hand.over(reachFor(match.view(), 0, field()));
      hand.take(heaps.find(({ top }) => top.id.startsWith(kind)).top);
    },
    drop() {
      const { piece, canDrop, words } = hand.held.get().preview;
      if (!canDrop) throw new Error(`cannot drop: ${words}`);
      hand.putBack();
      send(playOf(piece));
    },
    /** Taps a piece, and then Take it. */
    take(id) {
      touch(middleOf(id));
      send({ type: "capture", piece: chosen });
    },
    call: () => send({ type: "call" }),
  };
}
