// What both boards are made of: tiles, pieces that slide, and lit hexes to tap.

import { classes } from "kit";
import type { ComponentChildren } from "preact";
import type { Hex } from "../../generated/battleland";
import { centre } from "./world";

const WIDTH = 704;
const OUTLINE = "M0-54 47-27V27L0 54-47 27V-27z";

export interface Tap {
  hex: Hex;
  label: string;
  /** A place to go, an enemy to strike, or a piece to pick up. */
  kind: "go" | "strike" | "pick";
  onTap: () => void;
  /** Shown in the hex. */
  hint?: ComponentChildren;
}

interface BoardProps {
  label: string;
  height: number;
  taps?: Tap[];
  /** The hex that the board grows out of as it appears. */
  from?: Hex;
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

export function Board({ label, height, taps = [], from, children }: BoardProps) {
  const percent = (hex: Hex) => {
    const [x, y] = centre(hex);
    return { left: `${50 + (100 * x) / WIDTH}%`, top: `${50 + (100 * y) / height}%` };
  };
  const origin = from === undefined ? undefined : percent(from);
  return (
    <div
      class={classes("bl-board", origin ? "closing-in" : "pulling-out")}
      style={{ transformOrigin: origin && `${origin.left} ${origin.top}` }}
      role="group"
      aria-label={label}
    >
      <div style={{ paddingTop: `${(100 * height) / WIDTH}%` }} />
      <svg viewBox={`${-WIDTH / 2} ${-height / 2} ${WIDTH} ${height}`} aria-hidden="true">
        {children}
      </svg>
      {taps.map(({ hex, label, kind, onTap, hint }) => (
        <button key={hex} style={percent(hex)} aria-label={label} onClick={onTap}>
          {kind === "strike" ? <Swords /> : hint}
        </button>
      ))}
    </div>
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

interface TileProps {
  hex: Hex;
  colour: string;
  /** While some of them lead somewhere, those hexes are lit and the rest are dim. */
  taps?: Tap[];
  children?: ComponentChildren;
}

export function Tile({ hex, colour, taps = [], children }: TileProps) {
  const leading = taps.filter(({ kind }) => kind !== "pick");
  const lit = leading.find((tap) => tap.hex === hex)?.kind;
  const dim = leading.length > 0 && !lit;
  return (
    <g transform={`translate(${centre(hex).join()})`} opacity={dim ? 0.5 : 1}>
      <path d={OUTLINE} fill="#1e0a1e" transform="translate(0 5)" />
      <path d={OUTLINE} fill={colour} stroke={colour} stroke-width="2" stroke-linejoin="round" />
      <path d="M-44-25 0-50 44-25" fill="none" stroke="#fff" stroke-width="3" opacity=".3" />
      {lit && <path class={`bl-lit ${lit}`} d={OUTLINE} transform="scale(.92)" />}
      {children}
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
