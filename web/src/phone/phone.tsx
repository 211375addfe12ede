// The page of a player, an observer or a referee.

import "../room/room.css";
import "./phone.css";
import "./large-text.css";
import { Avatar, Button, Icon, Name } from "kit";
import { useEffect } from "preact/hooks";
import type { Session } from "../net/session";
import { Badge, Interruptions, RoomBadges, Toasts } from "../room/alerts";
import { useMenu } from "../room/menu";
import { People } from "../room/people";
import { lendableSeats } from "../room/people-menu";
import { Picker } from "../room/picker";
import { NextButton, Play } from "../room/play";
import { useReplays } from "../room/replays";
import { Results } from "../room/results";
import { Setup } from "../room/setup";
import { useStage } from "../room/stage";
import { type VisitProps, isPlaying, personIn, useVisit } from "../room/visit";
import { Coach } from "./coach";
import { Door } from "./door";
import { Whistle } from "./whistle";

export function Phone({ session }: { session: Session }) {
  const visit = useVisit(session);
  return (
    <>
      {visit ? <Room visit={visit} /> : <Door session={session} />}
      <Toasts session={session} />
    </>
  );
}

function Room({ visit }: VisitProps) {
  const { stage, screens } = useStage(visit);
  const replays = useReplays(visit);
  const menu = useMenu({ visit, onReplays: replays.list });
  useEffect(() => window.scrollTo(0, 0), [stage]);
  const screen = (
    <div class="handset">
      <header class="row">
        <Identity visit={visit} />
        <Button icon="menu" label="Menu" onClick={() => menu.turnTo("top")} />
      </header>
      <RoomBadges visit={visit} />
      {isPlaying(visit.room) && <SeatBadges visit={visit} />}
      {isPlaying(visit.room) && <Coach visit={visit} />}
      <main>
        {stage === "lobby" && <Lobby visit={visit} />}
        {stage === "setup" && <Setup visit={visit} />}
        {stage === "play" && <Play visit={visit} screens={screens} />}
        {stage === "results" && <Results visit={visit} onReplay={replays.open} />}
        {stage !== "play" && !visit.runsRoom && <WaitingForHost visit={visit} />}
        {visit.isReferee && isPlaying(visit.room) ? (
          <Whistle visit={visit} onEnd={() => menu.turnTo("end")} />
        ) : (
          <NextButton visit={visit} />
        )}
      </main>
      {menu.sheet}
      {replays.sheet}
    </div>
  );
  return (
    <>
      {replays.screen ?? screen}
      <Interruptions visit={visit} />
    </>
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
          {room.locked && ", locked"}
        </div>
      </div>
    </>
  );
}

function SeatBadges({ visit: { room, me, runsRoom, send } }: VisitProps) {
  const mine = room.game?.seats.find(({ player_id }) => player_id === me?.id);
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

function Lobby({ visit }: VisitProps) {
  const { room, runsRoom, me } = visit;
  return (
    <div class="phone-lobby">
      {runsRoom ? (
        <>
          <h1>Pick a game</h1>
          <Picker visit={visit} />
        </>
      ) : (
        me && (
          <div class="verdict">
            <div class="winners">
              <Avatar avatar={me.avatar} />
            </div>
            <h1>You’re in!</h1>
            <p class="muted">Find yourself on the TV.</p>
          </div>
        )
      )}
      <h2>{room.people.length} in the parlor</h2>
      <People room={room} people={room.people} />
    </div>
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
