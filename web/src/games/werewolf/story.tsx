// The narrator's lines. They come from the public view, so a referee can safely read them aloud.

import { SeatName, type TableProps } from "kit";
import { type ComponentChildren, Fragment } from "preact";
import type { WerewolfPublicView } from "../../generated/werewolf";
import { ROLES } from "./roles";

export type Story = TableProps<WerewolfPublicView>;

const DUSKS = [
  "The lamps go out, one by one. Far off, something howls.",
  "Doors are bolted and shutters barred. It may not be enough.",
  "Mist creeps up from the river, and the dogs have stopped barking.",
  "The moon climbs over the mill. Somebody is getting hungry.",
];

const MORNINGS = [
  "The cock crows, and a door hangs open.",
  "There are paw prints in the frost.",
  "The bell rings for breakfast, and not everyone comes.",
];

/** Tells who has fallen and what they were. */
function obituary({ view, seats }: Story, fate: string): ComponentChildren {
  return view.fallen.map((seat) => {
    const role = view.village[seat]?.role;
    return (
      <Fragment key={seat}>
        {" "}
        <SeatName seat={seats[seat]} /> {fate}, and was {role && ROLES[role].one}.
      </Fragment>
    );
  });
}

export function narrate(story: Story): [title: string, line: ComponentChildren] {
  const { phase, day, fallen, overtime, winner, village } = story.view;
  const ofTheDay = (lines: string[]) => lines[(day - 1) % lines.length];
  const waiting = "Everyone, peek and then tap. Morning waits until you all have.";
  switch (phase) {
    case "roles":
      return [
        "A quiet little village",
        "But someone here has claws. Peek at your role, and show nobody.",
      ];
    case "dusk":
      return ["Night falls", ofTheDay(DUSKS)];
    case "night":
      return [
        "The village sleeps",
        overtime ? waiting : "Not a word. Everyone, pick someone on your phone.",
      ];
    case "witching":
      return [
        "The witching hour",
        overtime ? waiting : "A cauldron bubbles. Everyone, peek again, and tap once more.",
      ];
    case "dawn":
      return fallen.length > 0
        ? ["A grim dawn", [ofTheDay(MORNINGS), obituary(story, "is dead")]]
        : ["A gentle dawn", "The village counts heads, then counts again. Everyone is alive."];
    case "talk":
      return ["Who is the wolf?", "Accuse, defend, and watch their faces. Then comes the vote."];
    case "vote":
      return ["Time to vote", "Whoever gets the most votes is banished. A tie spares everyone."];
    case "verdict":
      return fallen.length > 0
        ? ["The village has spoken", obituary(story, "is banished")]
        : ["Nobody is banished", "The village goes home, none the wiser."];
    case "hunter": {
      const hunter = story.seats[village.findIndex(({ role }) => role === "hunter")];
      return [
        "One last arrow",
        <>
          With a last breath, <SeatName seat={hunter} /> draws the bow.
        </>,
      ];
    }
    case "shot":
      return fallen.length > 0
        ? ["The arrow flies", obituary(story, "is hit")]
        : ["The bow is lowered", "The hunter takes nobody along."];
    case "ending":
    case "over":
      return winner === "wolves"
        ? ["The wolves win", "There is no need to hide any more. The village is theirs."]
        : ["The village wins", "The last wolf is gone. Tonight, everyone sleeps soundly."];
  }
}
