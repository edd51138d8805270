import { useState } from "preact/hooks";
import { t } from "../i18n/messages";
import { useAction } from "../net/useAction";
import type { Entrant, Room } from "../protocol.gen";
import { ReportDialog } from "../report/ReportDialog";
import { Button } from "../ui/Button";
import { SelectField } from "../ui/fields";
import { Problem } from "../ui/states";
import { roomApi } from "./roomApi";

/** A room's names lead to no profile, so an entrant chooses the one to report from a list. */
export function ReportEntrant({ room }: { room: Room }) {
  const [others, setOthers] = useState<Entrant[]>();
  const [chosenId, setChosenId] = useState("");
  const [sent, setSent] = useState(false);
  const action = useAction();

  async function ask() {
    const { entrants = [] } = await roomApi.get(room.id);
    const found = entrants.filter(({ id }) => id !== room.entrant_id);
    setSent(false);
    setChosenId(found[0]?.id ?? "");
    setOthers(found);
  }

  return (
    <>
      <Button icon={sent ? "check" : "flag"} tone="quiet" onClick={() => action.run(ask)}>
        {t(sent ? "report.sent" : "report.inRoom")}
      </Button>
      <Problem refusal={action.refusal} />
      {others && (
        <ReportDialog
          question={t("report.inRoom")}
          subject={`/rooms/${room.id}/entrants/${chosenId}`}
          onSent={() => {
            setSent(true);
            setOthers(undefined);
          }}
          onClose={() => setOthers(undefined)}
        >
          <SelectField
            label={t("report.which")}
            value={chosenId}
            onChange={setChosenId}
            choices={others.map(({ id, name }) => ({ value: id, label: name }))}
          />
        </ReportDialog>
      )}
    </>
  );
}
