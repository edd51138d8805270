import { describeClock, titleOf } from "../game/words";
import { sideBySide } from "../i18n/formats";
import { t } from "../i18n/messages";
import type { Contest } from "../protocol.gen";
import { classes } from "../ui/classes";
import { Countdown } from "./Countdown";
import { describeProgress, FORMATS } from "./words";

export function ContestHeading({ contest, heardAt }: { contest: Contest; heardAt: number }) {
  const { state, left_ms = 0 } = contest;
  return (
    <div class="contest-heading">
      <div>
        <h2>{sideBySide(t(FORMATS[contest.format].name), titleOf(contest.rules))}</h2>
        <small>{sideBySide(t("contest.number", { number: contest.number }), describeClock(contest.clock))}</small>
      </div>
      <div class="row">
        <span class={classes("tag", state === "running" && "good")}>{describeProgress(contest)}</span>
        {state !== "over" && left_ms > 0 && <Countdown ms={left_ms} heardAt={heardAt} stopped={state === "paused"} />}
      </div>
    </div>
  );
}
