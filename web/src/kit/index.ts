// The parts that every screen and game is built from. Games import these as "kit".

import "./kit.css";

export { Avatar, Name } from "./avatar";
export { Button, Choice } from "./button";
export { Card, CardLabel, CardShapes, SuitMark, cardName } from "./card";
export { classes } from "./classes";
export { Countdown } from "./countdown";
export { Drawing } from "./drawing";
export type { Layers } from "./drawing";
export { Flip } from "./flip";
export type { Clock, Cover, HandProps, Screens, TableProps } from "./game";
export { Icon, Logo } from "./icon";
export type { IconName } from "./icon";
export { Peek } from "./peek";
export { Qr } from "./qr";
export { Headline, SeatName, SeatPlate } from "./seat";
export { Sheet } from "./sheet";
export { useChime, useSoundSwitch, useTableSound } from "./sound";
export { stored } from "./stored";
export { onTv } from "./surface";
