// The style sheets that come with parts. A part gets the sheet of each folder that it has code from.
import { dirname } from "node:path";

/** In the order of the cascade, in which they all follow src/styles/index.css. */
export const PART_SHEETS = [
  "src/lobby/quick-start.css",
  "src/lobby/lobby.css",
  "src/lobby/shelves.css",
  "src/local/local.css",
  "src/profile/profile.css",
  "src/community/community.css",
  "src/privacy/privacy.css",
  "src/coach/coach.css",
  "src/coach/regrouped.css",
  "src/learn/learn.css",
  "src/review/review.css",
  "src/analysis/map.css",
  "src/invent/invent.css",
  "src/moderation/moderation.css",
  "src/rooms/rooms.css",
  "src/contest/contest.css",
  "src/leader/leader.css",
  "src/projector/projector.css",
  "src/projector/live-boards.css",
];

const isNeededBy = (sheet, { sources }) => sources.some((source) => dirname(source) === dirname(sheet));

/** `texts` has the built CSS of PART_SHEETS. Gives for each part the texts that it needs, by their places in that list. */
export function divideSheets(texts, { entry, parts }) {
  const late = PART_SHEETS.find((sheet) => isNeededBy(sheet, entry));
  if (late) throw new Error(`The entry bundle has code from ${dirname(late)}, so ${late} belongs in styles/index.css.`);
  return parts.map((part) =>
    Object.fromEntries(PART_SHEETS.flatMap((sheet, place) => (isNeededBy(sheet, part) ? [[place, texts[place]]] : []))),
  );
}
