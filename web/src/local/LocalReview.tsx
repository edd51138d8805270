import { t } from "../i18n/messages";
import { api } from "../net/api";
import { useRemote } from "../net/useRemote";
import type { Game } from "../protocol.gen";
import { ReviewTable } from "../review/ReviewTable";
import { LinkButton } from "../ui/Button";
import { AwaitingPage } from "../ui/states";
import { LocalRematch } from "./LocalRematch";
import { nameOf, sideIn } from "./sitting";

export function LocalReview({ start, moves }: { start: Game; moves: readonly string[] }) {
  const remote = useRemote(() => api.reviewOfLine(start, moves), [start, moves]);
  if (!remote.value) return <AwaitingPage title={t("review.title")} remote={remote} />;
  const names = [nameOf(sideIn(0)), nameOf(sideIn(1))] as const;
  return (
    <ReviewTable
      review={remote.value}
      names={names}
      title={t("match.versus", { first: names[0], second: names[1] })}
      intro={
        <div class="actions compact">
          <LocalRematch start={start} />
          <LinkButton href="/local">{t("start.newGame")}</LinkButton>
        </div>
      }
    />
  );
}
