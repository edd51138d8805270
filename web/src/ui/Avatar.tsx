import type { Player } from "../protocol.gen";
import { Icon } from "./Icon";

const hueOf = (text: string) => [...text].reduce((hue, letter) => (hue * 31 + (letter.codePointAt(0) ?? 0)) % 360, 0);

/** A disc whose colour comes from the name, so that a player looks the same everywhere. */
export function Avatar({ player }: { player: Pick<Player, "name" | "bot" | "program"> }) {
  return (
    <span class="avatar" style={{ "--hue": hueOf(player.name) }} aria-hidden="true">
      <Icon name={player.bot || player.program ? "bot" : "person"} />
    </span>
  );
}
