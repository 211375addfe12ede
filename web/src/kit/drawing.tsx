/** Paths in a box of 100, back to front. One without a fill is a line. */
export type Layers = [path: string, fill?: string][];

/** SVG shapes with an ink outline, the house style for pictures. */
export function Drawing({ layers }: { layers: Layers }) {
  return (
    <g stroke="#2f1630" stroke-width="4" stroke-linecap="round" stroke-linejoin="round">
      {layers.map(([path, fill = "none"]) => (
        <path key={path} d={path} fill={fill} />
      ))}
    </g>
  );
}

export function circle(x: number, y: number, radius: number): string {
  return `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .1 0z`;
}

/** The numbers from 0 up to `count`, to draw one thing for each. */
export function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, n) => n);
}
