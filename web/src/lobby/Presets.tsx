import { useState } from "preact/hooks";
import { GamePicture } from "../game/GamePicture";
import { t } from "../i18n/messages";
import type { Catalog } from "../state/catalog";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";

/** A few games, and the rest behind one press. The few keep their places when the rest are shown. */
export function Presets({ catalog }: { catalog: Catalog }) {
  const [all, setAll] = useState(false);
  const featured = catalog.presets.filter((preset) => preset.featured);
  const shown = all ? [...featured, ...catalog.presets.filter((preset) => !preset.featured)] : featured;
  return (
    <section class="stack tight">
      <div class="presets-head">
        <h2>{t("lobby.presets")}</h2>
        <Button tone="quiet" icon={all ? "minus" : "plus"} onClick={() => setAll(!all)}>
          {all ? t("lobby.fewerGames") : t("lobby.allGames", { count: catalog.presets.length })}
        </Button>
      </div>
      <ul class={classes("presets", all ? "tiles" : "shelf")}>
        {shown.map((preset) => (
          <li key={preset.id}>
            <a class="tile" href={`/?new=${preset.id}`}>
              <div class="felt">
                <GamePicture catalog={catalog} game={preset.game} />
              </div>
              <strong>{preset.name}</strong>
              <small>{preset.summary}</small>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
