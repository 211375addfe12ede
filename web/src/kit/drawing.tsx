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
