import { useState } from "preact/hooks";
import { offeredLanguages, shownLanguage, switchLanguage } from "../i18n/languages";
import { t } from "../i18n/messages";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";

export function LanguageSwitch() {
  const [open, setOpen] = useState(false);
  function choose(tag: string) {
    setOpen(false);
    switchLanguage(tag);
  }
  return (
    <>
      <Button icon="globe" label={t("language.title")} tone="quiet" onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t("language.title")} onClose={() => setOpen(false)}>
          <div class="stack tight dialog-end">
            {offeredLanguages().map(({ value, label }) => (
              <Button key={value} pressed={value === shownLanguage()} onClick={() => choose(value)}>
                <bdi lang={value}>{label}</bdi>
              </Button>
            ))}
            <small>{t("language.modelMade")}</small>
          </div>
        </Dialog>
      )}
    </>
  );
}
