// The menu of the TV and of every phone. It offers each only what its role may do.

import { Button, type IconName, Sheet, onTv, useSoundSwitch } from "kit";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { ClientMessage, InviteKind } from "../generated/protocol";
import { HowToPlay } from "./cover";
import { INVITES } from "./interruptions";
import { NameForm } from "./name-form";
import { PacksMenu } from "./packs-menu";
import { PeopleMenu } from "./people-menu";
import { TalkMenu, talkTitle } from "./talk-menu";
import { type VisitProps, gameNamed, isPlaying } from "./visit";

/** What cannot be taken back is asked twice. */
const GRAVE = {
  end: {
    verb: "End the game",
    warning: "It stops now, and counts for nobody.",
    message: { type: "referee_action", action: { kind: "end_game" } },
  },
  evening: {
    verb: "New evening",
    warning: "This clears the people and the scores, and changes the code.",
    message: { type: "new_evening" },
  },
  leave: {
    verb: "Leave",
    warning: "You give up your seat and your wins for tonight.",
    message: { type: "leave" },
  },
} satisfies Record<string, { verb: string; warning: string; message: ClientMessage }>;

type MenuPage = "top" | "packs" | "people" | "rename" | "rules" | "talk" | keyof typeof GRAVE;

interface MenuProps extends VisitProps {
  page: MenuPage;
  /** Without a page, it closes the menu. */
  turnTo: (page?: MenuPage) => void;
  onReplays: () => void;
}

export function useMenu(props: Pick<MenuProps, "visit" | "onReplays">) {
  const { visit } = props;
  const [page, turnTo] = useState<MenuPage>();
  // A menu left open on the TV would cover a game that a phone has started.
  useLayoutEffect(() => turnTo(undefined), [visit.room.game?.id, visit.room.pick?.game]);
  return { turnTo, sheet: page && <Menu key={page} {...props} page={page} turnTo={turnTo} /> };
}

function Menu(props: MenuProps) {
  const { visit, page, turnTo } = props;
  const close = () => turnTo();
  const finish = (message: ClientMessage) => {
    visit.send(message);
    close();
  };
  const sheet = (title: string, body: ComponentChildren) => (
    <Sheet title={title} onClose={close}>
      {body}
    </Sheet>
  );
  switch (page) {
    case "top":
      return sheet(`Room ${visit.room.code}`, <Items {...props} finish={finish} />);
    case "people":
      return <PeopleMenu visit={visit} onClose={close} />;
    case "packs":
      return sheet("Your own packs", <PacksMenu visit={visit} />);
    case "talk":
      return <TalkMenu visit={visit} onClose={close} />;
    case "rename": {
      const rename = (name: string) => finish({ type: "rename", name });
      return sheet("Your name", <NameForm initial={visit.me?.name} verb="Save" onName={rename} />);
    }
    case "rules": {
      const game = gameNamed(visit, visit.room.game?.game);
      return sheet("How to play", game && <HowToPlay game={game} />);
    }
    default: {
      const { verb, warning, message } = GRAVE[page];
      return sheet(
        `${verb}?`,
        <>
          <p>{warning}</p>
          <div class="menu answers">
            <Button onClick={close}>Not now</Button>
            <Button kind="danger" onClick={() => finish(message)}>
              {verb}
            </Button>
          </div>
        </>,
      );
    }
  }
}

function Items({
  visit,
  turnTo,
  onReplays,
  finish,
}: MenuProps & { finish: (sent: ClientMessage) => void }) {
  const { room, me, runsRoom, session } = visit;
  const sound = useSoundSwitch();
  const playing = isPlaying(room);
  const item = (icon: IconName, label: string, action: MenuPage | ClientMessage) => (
    <Button
      icon={icon}
      onClick={() => (typeof action === "string" ? turnTo(action) : finish(action))}
    >
      {label}
    </Button>
  );
  const invite = (icon: IconName, kind: InviteKind) =>
    item(icon, INVITES[kind].title, { type: "show_invite", kind });
  const mirrors = room.screens.filter((id) => id !== room.tv && id !== session.state.me?.screen_id);
  return (
    <>
      <div class="menu">
        {playing && item("help", "How to play", "rules")}
        {runsRoom && playing && (
          <>
            {room.paused
              ? item("play", "Resume", { type: "referee_action", action: { kind: "resume" } })
              : item("pause", "Pause", { type: "referee_action", action: { kind: "pause" } })}
            {item("stop", GRAVE.end.verb, "end")}
          </>
        )}
        {runsRoom && (
          <>
            {item("person", "People and bots", "people")}
            {item("lock", room.locked ? "Unlock the room" : "Lock the room", {
              type: "set_locked",
              locked: !room.locked,
            })}
            {invite("plus", "seat")}
            {invite("tv", "observer")}
            {!playing && invite("eye", "referee")}
            {room.referee_admitted &&
              item("close", "Dismiss the referee", { type: "dismiss_referee" })}
            {mirrors.map((screen_id) =>
              item("tv", `Make screen ${screen_id} the TV`, { type: "set_tv", screen_id }),
            )}
            {!onTv() && item("pencil", "Your own packs", "packs")}
          </>
        )}
        {(runsRoom || me) && item("bulb", talkTitle(visit), "talk")}
        {!playing && (runsRoom || !onTv()) && (
          <Button
            icon="play"
            onClick={() => {
              turnTo();
              onReplays();
            }}
          >
            Replays
          </Button>
        )}
        <Button icon="sound" onClick={sound.toggle}>
          {sound.on ? "Sound is on" : "Sound is off"}
        </Button>
        {me && item("pencil", "Change name", "rename")}
        {me && item("leave", GRAVE.leave.verb, "leave")}
        {runsRoom && item("moon", GRAVE.evening.verb, "evening")}
      </div>
      {!onTv() && (
        <a class="small-print muted" href={LICENCES_ADDRESS} target="_blank">
          Licences
        </a>
      )}
    </>
  );
}
