// What the games for a full room share.

import "./party.css";

export { Drafts, Lines, Spotlight, Voting, linesOnShow } from "./ballot";
export { Fit } from "./fit";
export { Floor } from "./floor";
export { Crowd, Faces, Gain, Who } from "./people";
export { Scoreboard } from "./scores";
export { Note, Show, isLate, scoresHeadline } from "./show";
export { Writer, draftFor, useDraft, useLastCall } from "./writer";
