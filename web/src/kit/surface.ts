/** Style sheets tell the two apart by `.tv` and `.phone`. */
export function onTv(): boolean {
  return document.documentElement.className === "tv";
}
