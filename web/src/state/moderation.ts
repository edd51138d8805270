import { signal } from "@preact/signals";
import { connection } from "../net/connection";
import type { Notice } from "../protocol.gen";

/** Whether the player was a moderator when the socket opened. It decides only what is shown. */
export const moderating = signal(false);

/** The moderators' message to everyone, while they have one. */
export const siteNotice = signal<Notice | undefined>(undefined);

connection.on("hello", ({ moderator = false }) => {
  moderating.value = moderator;
  siteNotice.value = undefined;
});

connection.on("notice", (notice) => {
  siteNotice.value = notice.text ? notice : undefined;
});
