import { type GameText, gameInQuery, movesInQuery, readGame } from "../game/gameText";
import { type Names, SEATS, seatArguments, seatAt, seatName } from "../game/seats";
import { t } from "../i18n/messages";
import { api } from "../net/api";
import { useRemote } from "../net/useRemote";
import { address, indexParam, queryParam } from "../state/router";
import { LinkButton } from "../ui/Button";
import { AwaitingPage } from "../ui/states";
import { useTitle } from "../ui/useTitle";
import { PaperGame } from "./PaperGame";
import { RecordForm } from "./RecordForm";
import { ReviewTable } from "./ReviewTable";

/** Reviews a record. Once read, all that it says goes into the address, which can be reloaded and shared. */
export function RecordPage() {
  useTitle(t("record.title"));
  const query = address.value.searchParams;
  const game = gameInQuery(query);
  if (!game) return <RecordForm />;
  const View = query.has("enter") ? PaperGame : LineReview;
  return <View game={game} moves={movesInQuery(query)} />;
}

function namesInQuery(): Names | undefined {
  const [first, second] = [queryParam("first"), queryParam("second")];
  return first || second ? [first ?? seatName(0), second ?? seatName(1)] : undefined;
}

function LineReview({ game, moves }: { game: GameText; moves: string[] }) {
  const remote = useRemote(async () => api.reviewOfLine(readGame(game), moves), [game, moves]);
  if (!remote.value) return <AwaitingPage title={t("record.title")} remote={remote} />;

  const names = namesInQuery();
  const stated = remote.value.final.playable ? indexParam("winner", SEATS.length) : undefined;
  const winner = stated === undefined ? undefined : seatAt(stated);
  const title = names ? t("match.versus", { first: names[0], second: names[1] }) : t("review.title");
  return (
    <ReviewTable
      review={remote.value}
      names={names}
      title={winner === undefined ? title : t("record.won", seatArguments(winner, names))}
      subtitle={winner === undefined ? undefined : t("record.ending", { ending: queryParam("ending") ?? "" })}
    >
      <LinkButton href="/review">{t("record.another")}</LinkButton>
    </ReviewTable>
  );
}
