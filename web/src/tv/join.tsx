// The way in, which is on the TV at all times.

import { Icon, Logo, Qr, classes } from "kit";
import type { RoomSnapshot, Wifi } from "../generated/protocol";

/** Longer addresses are set smaller, to stay on one line. */
const SHORT_ADDRESS = 21;

export function JoinPanel({
  room: { join, wifi, code, locked },
  small,
}: {
  room: RoomSnapshot;
  small: boolean;
}) {
  const host = join?.url.split("/")[2] ?? "";
  const address = <p class={classes("address", host.length > SHORT_ADDRESS && "long")}>{host}</p>;
  const firstWifi = join && !small && !locked ? wifi : undefined;
  return (
    <div class={classes("join", firstWifi && "two-steps")}>
      {firstWifi ? <WifiStep wifi={firstWifi} /> : <Logo />}
      {join ? (
        <Qr link={join} />
      ) : (
        <div class="no-network" role="alert">
          <Icon name="warning" />
          <b>The box has no network</b>
          {!small && <p>Plug in its cable or connect it to the Wi-Fi, and the code will appear.</p>}
        </div>
      )}
      {firstWifi && address}
      {join && !small && !firstWifi && (
        <>
          <h2>{locked ? "The room is locked" : "Scan to join"}</h2>
          <p class="muted">
            {locked ? "Those who were in can return at" : "on the same Wi-Fi, or go to"}
          </p>
          {address}
          <p class="muted">and type this code</p>
        </>
      )}
      <p class="code">
        {locked && <Icon name="lock" />}
        {code}
      </p>
    </div>
  );
}

function WifiStep({ wifi: { name, password, link } }: { wifi: Wifi }) {
  return (
    <>
      <h2>1. Join the Wi-Fi</h2>
      <Qr link={link} />
      <p class="wifi">{name}</p>
      {password && <p class="wifi muted">{password}</p>}
      <h2>2. Scan to join</h2>
    </>
  );
}
