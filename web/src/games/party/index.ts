// What the games for a full room share.

import "./party.css";

export { Lines, Spotlight, Voting, linesOnShow } from "./ballot";
export { Fit } from "./fit";
export { Crowd, Faces, Gain, Scoreboard, Who } from "./people";
export { Note, Show, isLate } from "./show";
export { Writer, useDraft, useLastCall } from "./writer";
