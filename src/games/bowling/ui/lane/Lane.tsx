import {
  Box,
  ChevronLeft,
  ChevronRight,
  FastForward,
  Footprints,
  Map as MapIcon,
  Rewind,
  SlidersHorizontal,
} from "lucide-react";
import { type ReactElement, useId, useState } from "react";
import { Button, IconButton } from "../../../../ui/Button.tsx";
import { useReducedMotion } from "../../../../ui/hooks.ts";
import { localSignal } from "../../../../ui/local.ts";
import { noFling } from "../../../../ui/no-fling.ts";
import { useSignal } from "../../../../ui/signal.ts";
import { buzz } from "../../../../ui/sound.ts";
import { isPractice } from "../../rules/options.ts";
import { setUp } from "../../rules/pins.ts";
import { rackOf } from "../../rules/state.ts";
import type { Throw } from "../../rules/throw.ts";
import type { Props } from "../props.ts";
import { describeBall, describePins, nameOf } from "../words.ts";
import { type Aim, adjusted, aimingPicture, pinsInLine, throwOf } from "./aim.ts";
import styles from "./Lane.module.css";
import { Practice } from "./Practice.tsx";
import type { Picture } from "./picture.ts";
import { pictureAt } from "./playback.ts";
import { Sliders } from "./Sliders.tsx";
import { Stage } from "./Stage.tsx";
import { useAim } from "./useAim.ts";
import { useHand } from "./useHand.ts";
import type { Playing, Shows } from "./useShow.ts";

const likesTopView = localSignal("bowling.topView", false);
const likesSliders = localSignal("bowling.sliders", false);

/** Degrees, for each press of a walk button. */
const PACE = 15;

/** The lane and its controls, as two parts of the screen's grid. */
export function Lane({ shows, ...props }: Props & { readonly shows: Shows }): ReactElement {
  const { view, seats, mySeats, act, pending } = props;
  const { up, ball, turn } = view;
  const { playing } = shows;
  const [aim, setAim] = useAim(view);
  const [hasWebGl, setHasWebGl] = useState(true);
  const isFlat = useSignal(likesTopView) || !hasWebGl;
  const hasSliders = useSignal(likesSliders);
  const isCalm = useReducedMotion();
  const help = useId();

  const pins = up?.pins ?? setUp(rackOf(view, 0));
  const sent =
    view.flight?.throw ?? pending.flatMap(({ action }) => (action.type === "throw" ? [action.throw] : []))[0];
  const isMine = up !== null && mySeats.includes(up.seat) && !seats[up.seat]?.bot;
  const hasControls = mySeats.length > 0 && !view.isOver;
  const canBowl = isMine && !playing && !sent && !props.isPaused;
  const bowl = (chosen: Aim): void => {
    if (!up) return;
    buzz(15);
    void act(up.seat, { type: "throw", turn, throw: throwOf(chosen, ball, pins) });
  };
  const { held, handlers } = useHand(aim, setAim, canBowl ? bowl : undefined);

  const meant: Throw = sent ?? throwOf(held ?? aim, ball, pins);
  const colour = seats[playing?.show.bowled.seat ?? up?.seat ?? 0]?.colour ?? "white";
  const waiting = aimingPicture(meant, ball, pins, colour);
  const picture = (): Picture => {
    if (playing)
      return pictureAt(playing.show, playing.phase, performance.now() - playing.since, colour, isCalm || isFlat);
    return canBowl ? waiting : { ...waiting, guide: undefined, ball: up ? waiting.ball : undefined };
  };
  const walk = (by: number): void => setAim(adjusted(aim, { side: aim.side + by }));

  return (
    <>
      <div className={styles.lane}>
        <Stage
          key={String(isFlat)}
          isFlat={isFlat}
          picture={picture}
          isMoving={!!playing}
          onNoWebGl={() => setHasWebGl(false)}
        />
        <div
          ref={noFling}
          className={styles.surface}
          role="application"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes its own keys
          tabIndex={0}
          aria-label="The lane"
          aria-describedby={hasControls ? help : undefined}
          {...handlers}
        />
        {playing && <Banner playing={playing} />}
        {canBowl && (
          <p className={styles.hint} data-foul={waiting.isFoul || undefined}>
            {hintFor(waiting.isFoul, held !== undefined, up.mark === "X")}
          </p>
        )}
        <div className={styles.corner}>
          {hasWebGl && !props.isTv && (
            <IconButton label={isFlat ? "See it in 3D" : "See it from above"} onClick={() => likesTopView.set(!isFlat)}>
              {isFlat ? <Box /> : <MapIcon />}
            </IconButton>
          )}
          {shows.replay && !props.isTv && (
            <IconButton label="Replay the last throw" onClick={shows.replay}>
              <Rewind />
            </IconButton>
          )}
        </div>
      </div>

      {hasControls && (
        <div className={styles.controls} data-sliders={(hasSliders && isMine) || undefined}>
          <div className={styles.sliders}>
            <Sliders aim={aim} onChange={setAim} />
            <p className={styles.inLine} aria-live={canBowl && !held ? "polite" : "off"}>
              {canBowl && `In line: ${describePins(pinsInLine(meant, ball, pins))}`}
            </p>
          </div>
          {isPractice(props.options) && <Practice {...props} />}
          <div className={styles.buttons}>
            <IconButton tone="plain" className={styles.walk} label="Walk left" onClick={() => walk(-PACE)}>
              <ChevronLeft />
              <Footprints />
            </IconButton>
            <IconButton tone="plain" className={styles.walk} label="Walk right" onClick={() => walk(PACE)}>
              <Footprints />
              <ChevronRight />
            </IconButton>
            <IconButton
              tone="plain"
              className={styles.fold}
              label="Sliders"
              aria-pressed={hasSliders}
              onClick={() => likesSliders.set(!hasSliders)}
            >
              <SlidersHorizontal />
            </IconButton>
            <Button
              className={styles.go}
              tone={canBowl ? "primary" : "plain"}
              aria-disabled={!canBowl && !playing}
              onClick={() => (playing ? shows.skip() : canBowl && bowl(aim))}
            >
              {playing && <FastForward aria-hidden />}
              <span>{playing ? "Skip" : isMine ? "Throw" : `${nameOf(seats, up?.seat ?? 0)} is up`}</span>
            </Button>
          </div>
          <p id={help} className={styles.keys}>
            Keys on the lane: ← → stand, ↑ ↓ speed, A D walk, Q E aim, Z C curve, W S let go, Space throws.
          </p>
        </div>
      )}
    </>
  );
}

function hintFor(isFoul: boolean, isHeld: boolean, isFullRack: boolean): string {
  if (isFoul) return "Over the line: a foul";
  if (isHeld) return "Let go before the yellow line";
  return isFullRack ? "Flick up to bowl · drag sideways to line up" : "Walk round for a better line, then flick";
}

function Banner({ playing: { show, phase } }: { readonly playing: Playing }): ReactElement | null {
  if (phase === "wind-up" || phase === "roll") return null;
  if (phase === "replay") return <p className={styles.replay}>Slow motion</p>;
  const { bowled } = show;
  return (
    <p className={styles.banner} data-kind={bowled.foul ? "foul" : bowled.mark ? "mark" : "pips"} aria-hidden>
      {describeBall(bowled)}
      {bowled.mark && "!"}
      {bowled.foul && <small>Let go before the pad's edge</small>}
    </p>
  );
}
