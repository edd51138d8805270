import { render } from "preact";
import type { Edition } from "./delivery/edition";
import { setParts } from "./delivery/parts";
import { setLocale } from "./i18n/formats";
import { addMessages } from "./i18n/messages";
import { connection } from "./net/connection";
import { App } from "./shell/App";
import { startAttention } from "./shell/attention";
import { startKeepingHome } from "./shell/home";
import { startNotifications } from "./shell/notifications";
import { startTheme } from "./shell/theme";
import { startAgenda } from "./state/agenda";
import { startNotingResults } from "./state/results";
import { startFollowingMyRoom } from "./state/rooms";
import { startRouter } from "./state/router";

export function start(edition: Edition): void {
  document.documentElement.lang = edition.language;
  document.documentElement.dir = edition.direction;
  setLocale(edition.locale, edition.direction);
  addMessages(edition.messages);
  setParts(edition.parts);

  startTheme();
  startRouter();
  startAgenda();
  startNotingResults();
  startAttention();
  startKeepingHome();
  startNotifications();
  startFollowingMyRoom();
  connection.start();
  render(<App />, document.body.appendChild(document.createElement("div")));
}
