import { useState } from "preact/hooks";
import { t } from "../i18n/messages";
import { useAction } from "../net/useAction";
import { siteNotice } from "../state/moderation";
import { Button } from "../ui/Button";
import { ChipField, Form, TextField } from "../ui/fields";
import { Problem } from "../ui/states";
import { moderationApi } from "./moderationApi";

const HOUR_MS = 3_600_000;

export function NoticeForm() {
  const [text, setText] = useState("");
  const [hours, setHours] = useState("24");
  const action = useAction();
  async function post() {
    await moderationApi.postNotice({ text, duration_ms: Number(hours) * HOUR_MS });
    setText("");
  }
  return (
    <Form class="card stack" onSubmit={() => action.run(post)}>
      <TextField
        label={t("moderation.noticeText")}
        help={t("moderation.noticeHelp")}
        required
        value={text}
        onChange={setText}
      />
      <ChipField
        label={t("moderation.noticeLife")}
        value={hours}
        onChange={setHours}
        choices={[
          { value: "1", label: t("moderation.hour") },
          { value: "24", label: t("moderation.day") },
          { value: "168", label: t("moderation.week") },
        ]}
      />
      <Problem refusal={action.refusal} />
      <Button tone="primary">{t("moderation.post")}</Button>
      {siteNotice.value && (
        <div class="callout spread">
          <p dir="auto">{siteNotice.value.text}</p>
          <Button onClick={() => action.run(moderationApi.removeNotice)}>{t("moderation.takeDown")}</Button>
        </div>
      )}
    </Form>
  );
}
