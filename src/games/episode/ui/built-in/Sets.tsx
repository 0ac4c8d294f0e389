import type { ReactElement } from "react";

/** Everything is drawn in a box of 640 by 360, from `time` in seconds, so a stopped film is a still. */
export interface Timed {
  readonly time: number;
}

const STARS = Array.from({ length: 46 }, (_, star) => ({
  x: (star * 277) % 640,
  y: (star * 139) % 360,
  depth: 1 + (star % 3),
}));

export function Stars({ time, speed = 14 }: Timed & { readonly speed?: number }): ReactElement {
  const streaks = STARS.map(
    ({ x, y, depth }) => `M${640 - ((x + time * speed * depth) % 660)} ${y}h${(speed * depth) / 14}`,
  );
  return (
    <>
      <rect width={640} height={360} fill="#0d0c2b" />
      <path d={streaks.join("")} stroke="#dbe8ff" strokeWidth={2} strokeLinecap="round" />
    </>
  );
}

export function Bridge({ time, isAlert }: Timed & { readonly isAlert: boolean }): ReactElement {
  const wall = isAlert ? "#55243c" : "#27445e";
  return (
    <>
      <Stars time={time} speed={isAlert ? 160 : 14} />
      <path
        d="M-20-20H660V380H-20ZM110 40Q70 40 60 80L40 200H600L580 80Q570 40 530 40Z"
        fill={wall}
        fillRule="evenodd"
      />
      <path d="M230 40L220 200M410 40L420 200" stroke={wall} strokeWidth={10} />
      <rect x={-20} y={222} width={680} height={46} fill="#141a30" />
      {[...Array(16).keys()].map((lamp) => (
        <rect
          key={lamp}
          x={14 + lamp * 39}
          y={238}
          width={24}
          height={12}
          rx={6}
          fill={["#ffcf4d", "#5fe3a1", "#8fd8ff"][lamp % 3]}
          opacity={Math.sin(time * 2 + lamp * 2.1) > 0 ? 0.9 : 0.3}
        />
      ))}
      {isAlert && <rect y={10} width={640} height={14} fill="#ff5468" opacity={0.6 + 0.3 * Math.sin(time * 4)} />}
    </>
  );
}

export function Hold(): ReactElement {
  return (
    <>
      <rect x={-20} y={-20} width={680} height={400} fill="#3b3040" />
      <path d="M0 110H640M0 220H640M130 0V360M510 0V360" stroke="#241d2b" strokeWidth={12} />
      {[...Array(14).keys()].map((parcel) => {
        const [width, height] = [44 + ((parcel * 13) % 24), 34 + ((parcel * 17) % 34)];
        const [x, y] = [10 + (parcel % 7) * 92, (parcel < 7 ? 104 : 214) - height];
        return (
          <g key={parcel} opacity={0.7}>
            <rect x={x} y={y} width={width} height={height} rx={3} fill={parcel % 2 ? "#b98a55" : "#93693f"} />
            <path d={`M${x + width / 2} ${y}v${height}`} stroke="#ead9b5" strokeWidth={5} />
          </g>
        );
      })}
    </>
  );
}

export function Egg({ time, isCracked }: Timed & { readonly isCracked: boolean }): ReactElement {
  return (
    <g transform={`translate(586 300) rotate(${5 * Math.sin(time * 5)})`}>
      <circle cy={-34} r={62} fill="#7df0e0" opacity={0.14 + 0.06 * Math.sin(time * 3)} />
      <path d="M0-88Q38-78 40-24Q38 12 0 12Q-38 12-40-24Q-38-78 0-88Z" fill="#c9fff4" />
      <path d="M-14-56h0M16-30h0M-18-16h0" stroke="#56c9c0" strokeWidth={13} strokeLinecap="round" />
      {isCracked && <path d="M-36-48l14 9l12-12l12 13l13-11l20 9" fill="none" stroke="#1b1630" strokeWidth={3} />}
    </g>
  );
}

export function Engines({ time }: Timed): ReactElement {
  return (
    <>
      <rect x={-20} y={-20} width={680} height={400} fill="#17382f" />
      <path
        d="M0 60H200V140H440V50H640M0 250H120V190H640"
        fill="none"
        stroke="#96602f"
        strokeWidth={18}
        strokeLinejoin="round"
      />
      {[70, 570].map((x) => (
        <g key={x} transform={`translate(${x} 130) rotate(${time * 50})`} fill="none" stroke="#3f7a68">
          <circle r={34} strokeWidth={18} />
          <circle r={49} strokeWidth={14} strokeDasharray="19.2" />
        </g>
      ))}
      <rect x={280} y={-10} width={80} height={380} fill="#5fe3a1" opacity={0.3 + 0.12 * Math.sin(time * 3)} />
    </>
  );
}

export function Marigold({ time }: Timed): ReactElement {
  return (
    <g transform={`translate(0 ${4 * Math.sin(time * 2)})`}>
      <path d={`M-78-12L${-122 - 8 * Math.sin(time * 20)} 0L-78 12Z`} fill="#8fd8ff" />
      <path d="M-60-30L-84-58H-50L-20-30ZM-60 30L-84 52H-50L-20 30Z" fill="#d9532b" />
      <path d="M10-34V-62l12-6" fill="none" stroke="#d9d6e6" strokeWidth={3} />
      <path d="M-80-34H36Q88-30 92 8Q90 34 50 34H-80Z" fill="#ffb62e" />
      <path d="M40-24Q74-20 80 2H40Z" fill="#173a5c" />
      <path d="M-46-16h52v34h-52zl26 20l26-20" fill="#fff8e0" stroke="#a8620c" strokeWidth={3} strokeLinejoin="round" />
    </g>
  );
}

export function Whale({ time, wearsHat = false }: Timed & { readonly wearsHat?: boolean }): ReactElement {
  const wag = 16 * Math.sin(time * 2);
  return (
    <g transform={`translate(0 ${6 * Math.sin(time * 1.3)})`}>
      <path d={`M-130 0L-230 ${wag - 56}Q-196 ${wag} -230 ${wag + 50}Z`} fill="#3f8fc4" />
      <path d={`M-190 ${wag / 2}Q-60-104 70-88Q168-74 164 10Q156 84 40 84Q-90 80-190 ${wag / 2}Z`} fill="#56b4dd" />
      <path d="M162 22Q146 84 40 84Q-40 82-104 54Q40 60 162 22Z" fill="#c9fff4" />
      <path d={`M10 44Q-10 ${110 + wag} -56 ${112 + wag}Q-44 66-30 40Z`} fill="#3f8fc4" />
      <path d="M-70-30h0M-30-54h0M-20-18h0M18-58h0M-104-8h0" stroke="#c9fff4" strokeWidth={9} strokeLinecap="round" />
      <circle cx={92} cy={-10} r={14} fill="#fff" />
      <circle cx={96} cy={-10} r={8} fill="#1b1630" />
      {wearsHat && <path d="M10-78Q30-170 84-164Q130-150 132-60Z" fill="#a56be0" stroke="#f3e3c0" strokeWidth={10} />}
    </g>
  );
}
