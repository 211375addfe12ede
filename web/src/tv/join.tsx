// The way in, which is on the TV at all times.

import { Icon, Logo, Qr } from "kit";
import type { RoomSnapshot } from "../generated/protocol";

/** Longer addresses are set smaller, to stay on one line. */
const SHORT_ADDRESS = 21;

export function JoinPanel({
  room: { join, code, locked },
  small,
}: {
  room: RoomSnapshot;
  small: boolean;
}) {
  const address = join?.url.split("/")[2] ?? "";
  return (
    <div class="join">
      <Logo />
      {join ? (
        <Qr link={join} />
      ) : (
        <div class="no-network" role="alert">
          <Icon name="warning" />
          <b>The box has no network</b>
          {!small && <p>Plug in its cable or connect it to the Wi-Fi, and the code will appear.</p>}
        </div>
      )}
      {join && !small && (
        <>
          <h2>{locked ? "The room is locked" : "Scan to join"}</h2>
          <p class="muted">
            {locked ? "Those who were in can return at" : "on the same Wi-Fi, or go to"}
          </p>
          <p class={address.length > SHORT_ADDRESS ? "address long" : "address"}>{address}</p>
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
