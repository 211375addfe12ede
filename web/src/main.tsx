import "./theme.css";
import * as kit from "kit";
import * as preact from "preact";
import * as hooks from "preact/hooks";
import * as jsx from "preact/jsx-runtime";
import { readAddress } from "./net/address";
import { Session } from "./net/session";
import { Landing } from "./phone/landing";
import { Phone } from "./phone/phone";
import * as shell from "./shell";
import { FindRoom } from "./tv/find-room";
import { Tv } from "./tv/tv";

window.parlor = {
  shared: { kit, shell, preact, "preact/hooks": hooks, "preact/jsx-runtime": jsx },
  games: {},
};

function page() {
  const { code, ...entry } = readAddress();
  const tv = entry.role === "TABLE";
  document.documentElement.className = tv ? "tv" : "phone";
  if (!code) return tv ? <FindRoom /> : <Landing />;
  const session = new Session(code, entry);
  return tv ? <Tv session={session} /> : <Phone session={session} />;
}

// A second QR code for the same room changes only the fragment, which loads nothing by itself.
window.addEventListener("hashchange", () => location.reload());
preact.render(page(), document.getElementById("app") ?? document.body);
