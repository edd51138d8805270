import { t } from "../i18n/messages";
import { useAction } from "../net/useAction";
import type { Player } from "../protocol.gen";
import { setPrivate } from "../state/account";
import { ChipField } from "../ui/fields";
import { Problem } from "../ui/states";

/** The switch between a public and a private profile. It shows what is stored, and moves once the server has agreed. */
export function Visibility({ player }: { player: Player }) {
  const action = useAction();
  return (
    <section class="card stack" aria-labelledby="visibility">
      <h2 id="visibility">{t("visibility.title")}</h2>
      <ChipField
        label={t("visibility.label")}
        choices={[
          { value: "public", label: t("visibility.public") },
          { value: "private", label: t("visibility.private") },
        ]}
        value={player.private ? "private" : "public"}
        onChange={(choice) => action.run(() => setPrivate(choice === "private"))}
      />
      <Problem refusal={action.refusal} />
      <p class="muted" role="status">
        <span key={player.private}>{t(player.private ? "visibility.privateText" : "visibility.publicText")}</span>
      </p>
    </section>
  );
}
