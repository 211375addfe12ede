/** Holds values for this page's life where the browser refuses to store them. */
const unsaved = new Map<string, string | undefined>();

/** A string that outlives the page. */
export function stored(name: string) {
  const key = `parlor.${name}`;
  return {
    get(): string | undefined {
      if (unsaved.has(key)) return unsaved.get(key);
      try {
        return localStorage.getItem(key) ?? undefined;
      } catch {
        return undefined;
      }
    },
    set(value: string | undefined): void {
      try {
        if (value === undefined) localStorage.removeItem(key);
        else localStorage.setItem(key, value);
      } catch {
        unsaved.set(key, value);
      }
    },
  };
}
