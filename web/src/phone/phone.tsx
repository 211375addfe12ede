// The page of a player, an observer or a referee.

import "../room/room.css";
import "./phone.css";
import "./landscape.css";
import "./large-text.css";
import { Avatar, Button, Icon, Name } from "kit";
import { useEffect } from "preact/hooks";
import type { Session } from "../net/session";
import { Badge, RoomBadges } from "../room/badges";
import { NextButton } from "../room/play";
import { useRoom } from "../room/room";
import { Toasts } from "../room/toasts";
import {
  type VisitProps,
  isPlaying,
  lendableSeats,
  mySeat,
  personIn,
  useVisit,
} from "../room/visit";
import { Coach } from "./coach";
import { Door } from "./door";
import { useFocusOnNews } from "./focus";
import { Lobby } from "./lobby";
import { Whistle } from "./whistle";

export function Phone({ session }: { session: Session }) {
  const visit = useVisit(session);
  useFocusOnNews();
  return (
    <>
      {visit ? <Room visit={visit} /> : <Door session={session} />}
      <Toasts session={session} />
    </>
  );
}

function Room({ visit }: VisitProps) {
  const { stage, main, openMenu, show } = useRoom(visit, <Lobby visit={visit} />);
  useEffect(() => window.scrollTo(0, 0), [stage]);
  return show(
    <div class="handset">
      <header class="row">
        <Identity visit={visit} />
        <Button icon="menu" label="Menu" onClick={() => openMenu("top")} />
      </header>
      <div class="badges" aria-live="polite">
        <RoomBadges visit={visit} />
        {isPlaying(visit.room) && <SeatBadges visit={visit} />}
      </div>
      {isPlaying(visit.room) && <Coach visit={visit} />}
      <main>
        {main}
        {stage !== "play" && !visit.runsRoom && <WaitingForHost visit={visit} />}
        {visit.isReferee && isPlaying(visit.room) ? (
          <Whistle visit={visit} onEnd={() => openMenu("end")} />
        ) : (
          <NextButton visit={visit} />
        )}
      </main>
    </div>,
  );
}

function Identity({ visit: { me, room, isReferee } }: VisitProps) {
  return (
    <>
      {me ? <Avatar avatar={me.avatar} /> : <Icon name={isReferee ? "eye" : "tv"} />}
      <div class="grow">
        <b>{me ? <Name name={me.name} /> : isReferee ? "Referee" : "Watching"}</b>
        <div class="muted">
          {me?.id === room.host && "Host of "}
          {room.code}
          {isReferee && ", seeing every secret"}
          {room.locked && ", locked"}
        </div>
      </div>
    </>
  );
}

function SeatBadges({ visit }: VisitProps) {
  const { room, me, runsRoom, send } = visit;
  const mine = mySeat(visit);
  const holdUps = runsRoom ? lendableSeats(room).filter((seat) => seat !== mine) : [];
  return (
    <>
      {me && !mine && <Badge icon="eye">You are watching, and first in line to play</Badge>}
      {mine?.status === "lent" && (
        <Badge icon="bot">
          <span class="grow">A bot is playing for you</span>
          <Button kind="primary" onClick={() => send({ type: "take_back" })}>
            Take back
          </Button>
        </Badge>
      )}
      {holdUps.slice(0, 1).map(({ player_id, name, status }) => (
        <Badge key={player_id} icon="moon">
          <span class="grow">
            <Name name={name} /> is {status === "away" ? "away" : "taking a while"}
          </span>
          <Button onClick={() => send({ type: "lend_seat", player_id })}>Let a bot play</Button>
        </Badge>
      ))}
    </>
  );
}

function WaitingForHost({ visit: { room } }: VisitProps) {
  const host = personIn(room, room.host);
  return (
    <p class="host-wait muted">
      Waiting for {host ? <Name name={host.name} /> : "the host"} to{" "}
      {room.pick ? "start" : "pick a game"}
    </p>
  );
}
