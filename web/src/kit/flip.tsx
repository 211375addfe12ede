import "./flip.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";

interface FlipProps {
  /** Left out, the back is up. */
  front?: ComponentChildren;
  back: ComponentChildren;
}

/** Turns over when `front` comes or goes. A front that has gone is forgotten once it is down. */
export function Flip({ front, back }: FlipProps) {
  const up = Boolean(front);
  const [lastFront, remember] = useState<ComponentChildren>();
  useEffect(() => {
    if (up) remember(front);
  }, [up]);
  const leaving = up ? back : lastFront;
  return (
    <span class="flip" key={up}>
      {leaving && (
        <span class="flip-out" aria-hidden="true" onAnimationEnd={() => up || remember(undefined)}>
          {leaving}
        </span>
      )}
      <span class="flip-in">{up ? front : back}</span>
    </span>
  );
}
