// The picked game: how to play it, its options, and who plays.

import { Button, Choice, Sheet, onTv } from "kit";
import { useState } from "preact/hooks";
import type { GameRequest, Pace, PersonSnapshot, PickSnapshot } from "../generated/protocol";
import { GameArt, HowToPlay, playerRange } from "./cover";
import { People } from "./people";
import { Roster } from "./roster";
import { type Game, type VisitProps, gameNamed } from "./visit";

const PACES: { value: Pace; label: string }[] = [
  { value: "normal", label: "Normal" },
  { value: "relaxed", label: "No timers" },
  { value: "instant", label: "No pauses" },
];

const PACE_NOTES: Record<Pace, string> = {
  normal: "Answers are timed, and the game moves on by itself.",
  relaxed: "Nobody is hurried. The host moves on from each break.",
  instant: "Nobody is hurried, and reveals and breaks are skipped.",
};

function requestFor({ game, options, pace, players, players_chosen }: PickSnapshot): GameRequest {
  return { game, options, pace, players: players_chosen ? players : undefined };
}

export function Setup({ visit }: VisitProps) {
  const { room, me, runsRoom, send } = visit;
  const [choosing, setChoosing] = useState(false);
  const { pick } = room;
  const game = gameNamed(visit, pick?.game);
  if (!pick || !game) return null;

  const change = (changes: Partial<GameRequest>) =>
    send({ type: "pick_game", ...requestFor(pick), ...changes });
  const setOption = (key: string) => (value: PickSnapshot["options"][string]) =>
    change({ options: { ...pick.options, [key]: value } });
  const plays = ({ id }: PersonSnapshot) => pick.players.includes(id);
  const toggle = (person: PersonSnapshot) => {
    const others = pick.players.filter((id) => id !== person.id);
    // At a full table, the first who was chosen makes way.
    change({ players: plays(person) ? others : [...others, person.id].slice(-game.max_players) });
  };
  const players = room.people.filter(plays);
  const watching = room.people.length - players.length;
  return (
    <div class="setup">
      <div class="setup-head">
        <GameArt game={game} />
        <div class="grow">
          <h1>{game.title}</h1>
          <p class="muted">
            {game.cover.tagline} For {playerRange(game)}.
          </p>
        </div>
      </div>
      <HowToPlay game={game} />
      <div class="options">
        {game.options.map(({ key, label, choices }) => (
          <Choice
            key={key}
            label={label}
            choices={choices}
            value={pick.options[key] ?? null}
            onChange={runsRoom ? setOption(key) : undefined}
          />
        ))}
        <Choice
          label="Pace"
          choices={PACES}
          value={pick.pace}
          onChange={runsRoom ? (pace) => change({ pace }) : undefined}
        />
      </div>
      {!onTv() && <p class="pace-note muted">{PACE_NOTES[pick.pace]}</p>}
      <div class="setup-players">
        <p class="muted">
          {players.length} playing{watching > 0 && `, ${watching} watching`}
          {me && !plays(me) && ". You sit this one out"}
        </p>
        <People room={room} people={players} />
      </div>
      {runsRoom && (
        <div class="actions">
          <StartButton visit={visit} pick={pick} game={game} />
          <Button
            icon="person"
            disabled={room.people.length === 0}
            onClick={() => setChoosing(true)}
          >
            Who plays
          </Button>
          <span data-back>
            <Button icon="back" onClick={() => send({ type: "show_lobby" })}>
              Games
            </Button>
          </span>
        </div>
      )}
      {runsRoom && choosing && (
        <Sheet title={`Who plays? ${players.length} chosen`} onClose={() => setChoosing(false)}>
          <p class="muted">
            {game.title} is for {playerRange(game)}. The rest watch.
          </p>
          <Roster people={room.people} isChosen={plays} onPick={toggle} />
        </Sheet>
      )}
    </div>
  );
}

/** One button, so that the remote stays on it as the table fills. */
function StartButton({ visit, pick, game }: VisitProps & { pick: PickSnapshot; game: Game }) {
  const { room, send } = visit;
  const missing = game.min_players - pick.players.length;
  const start = () => send({ type: "start_game", ...requestFor(pick) });
  const fill = () => {
    if (room.people.length < game.min_players) send({ type: "add_bot", up_to: game.min_players });
    if (pick.players_chosen) send({ type: "pick_game", ...requestFor(pick), players: undefined });
  };
  const offer = pick.players_chosen
    ? "Fill the table"
    : `Add ${missing} bot${missing > 1 ? "s" : ""}`;
  return (
    <Button
      kind="primary"
      icon={missing > 0 ? "bot" : "play"}
      first
      onClick={missing > 0 ? fill : start}
    >
      {missing > 0 ? offer : "Start"}
    </Button>
  );
}
