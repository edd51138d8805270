import { loadPart } from "../delivery/parts";
import { t } from "../i18n/messages";
import { useRemote } from "../net/useRemote";
import { useCatalog } from "../state/catalog";
import { Dialog } from "../ui/Dialog";
import { Awaiting } from "../ui/states";
import type { ContestDialogProps } from "./ContestForm";

export function ContestDialog(props: ContestDialogProps) {
  const catalog = useCatalog();
  const form = useRemote(() => loadPart("ContestForm", () => import("./ContestForm")));
  return (
    <Dialog title={t("contest.new")} onClose={props.onClose}>
      {catalog.value && form.value ? (
        <form.value.ContestForm catalog={catalog.value} {...props} />
      ) : (
        <div class="dialog-end">
          <Awaiting remote={form.value ? catalog : form} />
        </div>
      )}
    </Dialog>
  );
}
