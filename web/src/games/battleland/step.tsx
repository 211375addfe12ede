// What the steps of a player's turn share.

import { type HandProps, Headline } from "kit";
import type { ComponentChildren } from "preact";
import type {
  BattlelandAction as Action,
  BattlelandPlayerView as PlayerView,
} from "../../generated/battleland";
import { Progress, Story } from "./table";

export type Props = HandProps<PlayerView, Action>;

type Detailed<Key extends string> = Extract<Exclude<Action, string>, Record<Key, unknown>>[Key];

/** The details of each offered action of one kind. */
export function offered<Key extends "split" | "march" | "order" | "muster">(
  { prompt }: Props,
  key: Key,
): Detailed<Key>[] {
  const choices: unknown[] = prompt?.choices ?? [];
  return choices
    .filter((choice) => choice instanceof Object && key in choice)
    .map((choice) => (choice as Record<Key, Detailed<Key>>)[key]);
}

/** Says what this step is for, or while the seat waits, what is going on. */
export function Briefing(props: Props & { title: string; children: ComponentChildren }) {
  return (
    <>
      <div class="bl-briefing">
        <Progress {...props} />
        {props.prompt ? <Headline yours>{props.title}</Headline> : <Story {...props} />}
      </div>
      <p class="bl-help">{props.children}</p>
    </>
  );
}
