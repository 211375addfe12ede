// Choosing a coach and a commentator.

import { Button, Choice, Sheet, onTv } from "kit";
import { useState } from "preact/hooks";
import type { Coaching, Personality } from "../generated/protocol";
import type { VisitProps } from "./visit";

const LEVELS: { value: Coaching; label: string }[] = [
  { value: "off", label: "Off" },
  { value: "nudge", label: "Nudge" },
  { value: "suggest", label: "Suggest a move" },
];
const VOICES: { value: Personality; label: string }[] = [
  { value: "off", label: "Off" },
  { value: "sports", label: "Sports" },
  { value: "butler", label: "Butler" },
  { value: "pirate", label: "Pirate" },
];
const PERMISSIONS = [
  { value: true, label: "Allowed" },
  { value: false, label: "Off for all" },
];

export function talkTitle({ runsRoom }: VisitProps["visit"]): string {
  return runsRoom ? "Coach and commentator" : "Coach";
}

export function TalkMenu({ visit, onClose }: VisitProps & { onClose: () => void }) {
  const { room, me, runsRoom, send, session } = visit;
  const token = session.state.me?.token ?? "";
  const setKey = (key: string) => {
    send({ type: "set_api_key", token, key });
    onClose();
  };
  return (
    <Sheet title={talkTitle(visit)} onClose={onClose}>
      <p>
        {room.coaching_allowed
          ? "A coach gives a player private hints. Everyone can see who is coached."
          : "Coaching is turned off in this room."}
      </p>
      <div class="options">
        {me && room.coaching_allowed && (
          <Choice
            label="Your coach"
            choices={LEVELS}
            value={me.coaching}
            onChange={(level) => send({ type: "set_coaching_level", token, level })}
          />
        )}
        {runsRoom && (
          <>
            <Choice
              label="Coaching in this room"
              choices={PERMISSIONS}
              value={room.coaching_allowed}
              onChange={(allowed) => send({ type: "allow_coaching", allowed })}
            />
            <Choice
              label="Commentator on the TV"
              choices={VOICES}
              value={room.commentator}
              onChange={(personality) =>
                send({ type: "set_commentator_personality", token, personality })
              }
            />
          </>
        )}
      </div>
      {runsRoom && room.has_model && !onTv() && <KeyForm onKey={setKey} />}
    </Sheet>
  );
}

function KeyForm({ onKey }: { onKey: (key: string) => void }) {
  const [key, setKey] = useState("");
  const submit = (event: Event) => {
    event.preventDefault();
    onKey(key.trim());
  };
  return (
    <form class="form key-form" onSubmit={submit}>
      <p class="muted">If the commentator’s model needs a key, give it here. It is never saved.</p>
      <input
        type="password"
        autocomplete="off"
        aria-label="API key"
        placeholder="API key"
        value={key}
        onInput={(event) => setKey(event.currentTarget.value)}
      />
      <Button>{key ? "Use this key" : "Use no key"}</Button>
    </form>
  );
}
