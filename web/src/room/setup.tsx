// The picked game: how to play it, its options, and who plays.

import { Avatar, Button, Choice, Name, Sheet } from "kit";
import { useState } from "preact/hooks";
import type { GameRequest, Pace, PickSnapshot } from "../generated/protocol";
import { People } from "./people";
import { GameArt, playerRange } from "./picker";
import { type Game, type VisitProps, gameNamed } from "./visit";

const PACES: { value: Pace; label: string }[] = [
  { value: "normal", label: "Normal" },
  { value: "relaxed", label: "No timers" },
  { value: "instant", label: "No pauses" },
];

function requestFor({ game, options, pace, players, players_chosen }: PickSnapshot): GameRequest {
  return { game, options, pace, players: players_chosen ? players : undefined };
}

export function HowToPlay({ game }: { game: Game }) {
  return (
    <ol class="how-to">
      {game.cover.howToPlay.map((line, n) => (
        <li key={n}>{line}</li>
      ))}
    </ol>
  );
}

export function Setup({ visit }: VisitProps) {
  const { room, runsRoom, send } = visit;
  const [choosing, setChoosing] = useState(false);
  const { pick } = room;
  const game = gameNamed(visit, pick?.game);
  if (!pick || !game) return null;

  const change = (changes: Partial<GameRequest>) =>
    send({ type: "pick_game", ...requestFor(pick), ...changes });
  const setOption = (key: string) => (value: PickSnapshot["options"][string]) =>
    change({ options: { ...pick.options, [key]: value } });
  const players = room.people.filter(({ id }) => pick.players.includes(id));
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
      <div class="setup-players">
        <p class="muted">
          {players.length} playing{watching > 0 && `, ${watching} watching`}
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
          <div class="menu roster">
            {room.people.map(({ id, name, avatar }) => {
              const plays = pick.players.includes(id);
              const others = pick.players.filter((other) => other !== id);
              // At a full table, the first who was chosen makes way.
              const chosen = plays ? others : [...others, id].slice(-game.max_players);
              return (
                <Button key={id} pressed={plays} onClick={() => change({ players: chosen })}>
                  <Avatar avatar={avatar} />
                  <Name name={name} />
                </Button>
              );
            })}
          </div>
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
