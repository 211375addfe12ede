// What both boards are made of: tiles, pieces that slide, and lit hexes to tap.

import { Showpiece, classes } from "kit";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Hex } from "../../generated/battleland";
import { centre } from "./world";

const WIDTH = 704;
/** From a hex's centre. */
const OUTLINE = "m0-54 47 27v54l-47 27-47-27v-54z";

const NO_TAPS: Tap[] = [];

export interface Tap {
  hex: Hex;
  label: string;
  /** A place to go, an enemy to strike, or a piece to pick up. */
  kind: "go" | "strike" | "pick";
  onTap: () => void;
  /** Shown in the hex. */
  hint?: ComponentChildren;
}

export interface Ground {
  colour: string;
  feature?: ComponentChildren;
}

interface BoardProps {
  label: string;
  height: number;
  taps?: Tap[];
  /** The hex that the board grows out of as it appears. */
  from?: Hex;
  /** What lies on each hex. It is drawn again only when `from` or the `taps` change. */
  ground: Ground[];
  children: ComponentChildren;
}

function Swords() {
  return (
    <svg class="bl-swords" viewBox="-10 -10 20 20" aria-hidden="true">
      <circle r="9" />
      <path d="M-4.5-4.5l9 9m0-9-9 9M-5 1.5-1.5 5M5 1.5 1.5 5" />
    </svg>
  );
}

export function Board({ label, height, taps = NO_TAPS, from, ground, children }: BoardProps) {
  const percent = (hex: Hex) => {
    const [x, y] = centre(hex);
    return { left: `${50 + (100 * x) / WIDTH}%`, top: `${50 + (100 * y) / height}%` };
  };
  const origin = from === undefined ? undefined : percent(from);
  const viewBox = `${-WIDTH / 2} ${-height / 2} ${WIDTH} ${height}`;
  const island = useMemo(() => <Island ground={ground} taps={taps} />, [from, taps]);
  return (
    <Showpiece>
      <div
        class={classes("bl-board", origin ? "closing-in" : "pulling-out")}
        style={{ transformOrigin: origin && `${origin.left} ${origin.top}` }}
        role="group"
        aria-label={label}
      >
        <div style={{ paddingTop: `${(100 * height) / WIDTH}%` }} />
        <svg class="bl-island" viewBox={viewBox} aria-hidden="true">
          {island}
        </svg>
        <svg viewBox={viewBox} aria-hidden="true">
          {children}
        </svg>
        {taps.map(({ hex, label, kind, onTap, hint }) => (
          <button key={hex} style={percent(hex)} aria-label={label} onClick={onTap}>
            {kind === "strike" ? <Swords /> : hint}
          </button>
        ))}
      </div>
    </Showpiece>
  );
}

interface PieceProps {
  hex: Hex;
  /** Moves it sideways and shrinks it, to share the hex. */
  aside?: number;
  children: ComponentChildren;
}

export function Piece({ hex, aside = 0, children }: PieceProps) {
  const [x, y] = centre(hex);
  const place = `translate(${x + 23 * aside}px, ${y + 12 * aside}px)`;
  return (
    <g class="bl-piece" style={{ transform: `${place} scale(${aside ? 0.74 : 1})` }}>
      {children}
    </g>
  );
}

/** Surf, cliff and sand, each a wider stroke round all the hexes: colour, width and drop. */
const SHORE = [
  ["rgba(255, 255, 255, 0.12)", 62, 10],
  ["#5d3a1c", 26, 13],
  ["#e9cf9a", 26, 0],
  ["#6b4a2c", 9, 1],
] as const;

/** While some `taps` lead somewhere, those hexes are lit and the rest are dim. */
function Island({ ground, taps }: { ground: Ground[]; taps: Tap[] }) {
  const leading = taps.filter(({ kind }) => kind !== "pick");
  const land = ground.map((_, hex) => `M${centre(hex).join()}${OUTLINE}`).join("");
  return (
    <g stroke-linejoin="round">
      {SHORE.map(([colour, width, drop]) => (
        <path
          key={colour}
          d={land}
          fill="none"
          stroke={colour}
          stroke-width={width}
          transform={`translate(0 ${drop})`}
        />
      ))}
      {ground.map(({ colour, feature }, hex) => {
        const lit = leading.find((tap) => tap.hex === hex)?.kind;
        return (
          <g key={hex} transform={`translate(${centre(hex).join()})`}>
            <path d={OUTLINE} fill={colour} stroke={colour} stroke-width="2" />
            <path d="M-47 21 0 48l47-27v6L0 54l-47-27z" opacity=".16" />
            <path d="M-44-25 0-50 44-25" fill="none" stroke="#fff" stroke-width="3" opacity=".3" />
            {lit && <path class={`bl-lit ${lit}`} d={OUTLINE} transform="scale(.92)" />}
            {feature}
            {leading.length > 0 && !lit && <path class="bl-dim" d={OUTLINE} />}
          </g>
        );
      })}
    </g>
  );
}

interface BadgeProps {
  x: number;
  y: number;
  dark?: boolean;
  children: ComponentChildren;
}

export function Badge({ x, y, dark, children }: BadgeProps) {
  return (
    <g class={classes("bl-badge", dark && "dark")} transform={`translate(${x} ${y})`}>
      <circle r={dark ? 16 : 19} />
      <text y={dark ? 9 : 11}>{children}</text>
    </g>
  );
}
