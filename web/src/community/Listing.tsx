import { t } from "../i18n/messages";
import type { Profile } from "../protocol.gen";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";

/** What a player still needs for the leaderboard, as a list to tick off. */
export function Listing({ profile: { missing, private: hidden } }: { profile: Profile }) {
  if (!missing) return null;
  const needs = [
    { met: missing.sets === 0, text: t("listing.sets", { count: missing.sets }) },
    { met: missing.opponents === 0, text: t("listing.opponents", { count: missing.opponents }) },
    ...(hidden ? [{ met: false, text: t("listing.private") }] : []),
  ];
  const shown = needs.every(({ met }) => met) ? [{ met: true, text: t("listing.qualified") }] : needs;
  return (
    <ul class="stack tight listing">
      {shown.map(({ met, text }) => (
        <li key={text}>
          <span class={classes("badge", !met && "unmet")}>{met && <Icon name="check" />}</span>
          {text}
        </li>
      ))}
    </ul>
  );
}
