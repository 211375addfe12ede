// esbuild's helper for object spread calls this, and it came in Chromium 54.
if (!("getOwnPropertyDescriptors" in Object)) {
  Object.assign(Object, {
    getOwnPropertyDescriptors(source: object) {
      const all: Record<PropertyKey, PropertyDescriptor | undefined> = {};
      for (const key of Reflect.ownKeys(source)) {
        all[key] = Object.getOwnPropertyDescriptor(source, key);
      }
      return all;
    },
  });
}
