import { useEffect, useState } from "preact/hooks";
import type { Clock } from "./game";

export function leftMs({ leftMs, at, running }: Clock): number {
  return Math.max(0, running ? leftMs - (performance.now() - at) : leftMs);
}

/** The seconds that are left. It redraws once a second, and not at all once they are gone. */
export function Countdown({ clock }: { clock: Clock }) {
  const [tick, setTick] = useState(0);
  useEffect(() => {
    const left = leftMs(clock);
    if (!clock.running || left === 0) return;
    const timer = setTimeout(() => setTick(tick + 1), left % 1000);
    return () => clearTimeout(timer);
  }, [clock, tick]);
  return (
    <span class="countdown" role="timer">
      {Math.ceil(leftMs(clock) / 1000)}
    </span>
  );
}
