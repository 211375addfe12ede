// Writes dist/, which the binary embeds. The same sources always give the same bytes.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { build } from "esbuild";
import { gzipSync } from "fflate";

process.chdir(path.join(import.meta.dirname, ".."));

/** What a game or the replay takes from the page instead of bundling it again. `main.tsx` lends them. */
const SHARED = /^(kit|shell|preact|preact\/hooks|preact\/jsx-runtime)$/;
/** The folder among the games that is none. A game bundles what it uses of it, to spare the first load. */
const PARTS = "party";
const FIRST_LOAD_LIMIT = 80_000;

/** Gzipped bytes, by the address that they are served at. */
const files = new Map();

function emit(address, bytes) {
  files.set(address, gzipSync(Buffer.from(bytes), { level: 9, mtime: 0 }));
  return address;
}

function emitAsset(name, extension, bytes) {
  const hash = createHash("sha256").update(bytes).digest("hex").slice(0, 10);
  return emit(`/assets/${name}-${hash}${extension}`, bytes);
}

function virtualModules(filter, source) {
  return {
    name: "virtual",
    setup(bundler) {
      bundler.onResolve({ filter }, ({ path }) => ({ path, namespace: "virtual" }));
      bundler.onLoad({ filter, namespace: "virtual" }, ({ path }) => ({
        contents: source(path),
        resolveDir: "src",
      }));
    },
  };
}

/** Gives the addresses of the entry's `script` and `style`, and the files that went into them. */
async function bundle(name, entry, options = {}) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: process.cwd(),
    entryPoints: [entry],
    outdir: "dist",
    publicPath: "/assets",
    bundle: true,
    minify: true,
    format: "iife",
    target: "chrome53",
    loader: { ".woff2": "file", ".svg": "dataurl" },
    write: false,
    metafile: true,
    ...options,
  });
  const addresses = {};
  for (const { path: file, contents } of outputFiles) {
    const { ext, base } = path.parse(file);
    if (ext === ".woff2") emit(`/assets/${base}`, contents);
    else addresses[ext] = emitAsset(name, ext, contents);
  }
  return {
    script: addresses[".js"],
    style: addresses[".css"],
    inputs: Object.keys(metafile.inputs),
  };
}

/** Bundles a folder that the page loads when it needs it, and finds under `globalName`. */
async function bundleFolder(id, entry, globalName) {
  const folder = `${path.dirname(entry)}/`;
  const { script, style, inputs } = await bundle(id, entry, {
    globalName,
    plugins: [virtualModules(SHARED, (name) => `module.exports = parlor.shared["${name}"]`)],
  });
  const own = [folder, `src/games/${PARTS}/`, "virtual:"];
  const stray = inputs.find((input) => !own.some((start) => input.startsWith(start)));
  if (stray) throw new Error(`${id} would bundle its own copy of ${stray}: import it from "kit"`);
  return { id, script, style };
}

function bundleGame(id) {
  return bundleFolder(id, `src/games/${id}/screens.tsx`, `parlor.games["${id}"]`);
}

function gameList(games) {
  const imports = games.map(({ id }, n) => `import { cover as c${n} } from "./games/${id}/cover";`);
  const entries = games.map((game, n) => `{ cover: c${n}, ...${JSON.stringify(game)} }`);
  return `${imports.join("")} export default [${entries.join()}];`;
}

const ids = readdirSync("src/games").filter((id) => id !== PARTS);
const games = await Promise.all(ids.sort().map(bundleGame));
const licences = ["@fontsource/fredoka", "preact"]
  .map((name) => `${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8")}`)
  .join("\n\n");
const licencesAddress = emitAsset("licences", ".txt", licences);
const replay = await bundleFolder("replay", "src/replay/index.ts", "parlor.replay");
const app = await bundle("app", "src/main.tsx", {
  define: {
    LICENCES_ADDRESS: JSON.stringify(licencesAddress),
    REPLAY_BUNDLE: JSON.stringify(replay),
  },
  plugins: [virtualModules(/^game-folders$/, () => gameList(games))],
});
const links = {
  icon: emitAsset("icon", ".svg", readFileSync("../assets/icon.svg")),
  startup: (await bundle("startup", "src/startup.ts", { target: "es5" })).script,
  script: app.script,
  style: app.style,
};
const html = readFileSync("src/index.html", "utf8").replace(/{{(\w+)}}/g, (_, key) => links[key]);
const page = emit("/index.html", html);

const fonts = [...files.keys()].filter((address) => address.endsWith(".woff2"));
const firstLoad = [page, ...Object.values(links), ...fonts]
  .map((address) => files.get(address).length)
  .reduce((sum, size) => sum + size);
if (firstLoad > FIRST_LOAD_LIMIT) {
  throw new Error(`The first load is ${firstLoad} bytes, and the limit is ${FIRST_LOAD_LIMIT}`);
}

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist/assets", { recursive: true });
for (const [address, bytes] of files) writeFileSync(`dist${address}.gz`, bytes);
console.log(`${files.size} files; the first load is ${firstLoad} bytes gzipped`);
