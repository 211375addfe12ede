import { Button, Sheet, toggled } from "kit";
import { useState } from "preact/hooks";
import { Portrait } from "./art";
import { type Props, offered } from "./step";
import { letter } from "./world";

export function SplitSheet(props: Props & { onClose: () => void }) {
  const { view, act, onClose } = props;
  const splits = offered(props, "split");
  const [picks, setPicks] = useState({ banner: -1, places: [] as number[] });
  const leaving = view.contents[picks.banner]?.filter((_, place) => picks.places.includes(place));
  const split = splits.find(
    ({ banner, creatures }) => banner === picks.banner && creatures.join() === leaving?.join(),
  );
  const tap = (banner: number, place: number) => {
    const places = banner === picks.banner ? picks.places : [];
    setPicks({ banner, places: toggled(places, place) });
  };
  return (
    <Sheet title="Split a legion" onClose={onClose}>
      <p class="muted">Those you pick leave under a new banner. Nobody else sees who they are.</p>
      {view.contents.map((creatures, banner) => {
        const sizes = splits.filter((it) => it.banner === banner).map((it) => it.creatures.length);
        if (sizes.length === 0) return null;
        const [fewest, most] = [Math.min(...sizes), Math.max(...sizes)];
        return (
          <section key={banner}>
            <b>
              Legion {letter(banner)}: pick {fewest === most ? most : `${fewest} or ${most}`}
            </b>
            <div class="bl-picks">
              {creatures.map((creature, place) => (
                <button
                  key={place}
                  aria-label={creature}
                  aria-pressed={banner === picks.banner && picks.places.includes(place)}
                  onClick={() => tap(banner, place)}
                >
                  <Portrait creature={creature} />
                  {creature}
                </button>
              ))}
            </div>
          </section>
        );
      })}
      <Button kind="primary" disabled={!split} onClick={() => split && act({ split })}>
        Split and roll
      </Button>
    </Sheet>
  );
}
