import { useEffect, useState } from "preact/hooks";

const RETRY_MS = 1500;

/** Keeps asking until `load` succeeds, since the Wi-Fi may be down just then. */
export function useLoaded<T>(key: string, load: () => Promise<T>): T | undefined {
  const [loaded, setLoaded] = useState<{ key: string; value: T }>();
  useEffect(() => {
    let wanted = true;
    const attempt = () => {
      if (!wanted) return;
      load().then(
        (value) => wanted && setLoaded({ key, value }),
        (error: unknown) => {
          console.warn(error);
          setTimeout(attempt, RETRY_MS);
        },
      );
    };
    attempt();
    return () => {
      wanted = false;
    };
  }, [key]);
  return loaded?.key === key ? loaded.value : undefined;
}
