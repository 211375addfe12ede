import { upTo } from "kit";

const BOARDS = upTo(41)
  .map((n) => `M${(n - 20) * 7} 74l${(n - 20) * 6} 40`)
  .join("");

/** Floorboards for the crowd to stand on. */
export function Floor({ colour, edge }: { colour: string; edge: string }) {
  return (
    <>
      <path d="M-200 74h400v60h-400z" fill={colour} />
      <path d={BOARDS} stroke="#000" stroke-width=".2" opacity=".25" />
      <path d="M-200 73.6h400" stroke={edge} stroke-width="1" />
    </>
  );
}
