import { ChallengeEntry } from "../entries/SeekEntries";
import type { Player } from "../protocol.gen";
import { agenda } from "../state/agenda";

/** A player's challenges that are waiting for an answer, if there are any. */
export function ChallengesFrom({ player }: { player: Player }) {
  const challenges = agenda.value.challenges.filter((seek) => seek.player.id === player.id);
  if (challenges.length === 0) return null;
  return (
    <ul class="card">
      {challenges.map((seek) => (
        <ChallengeEntry key={seek.id} seek={seek} />
      ))}
    </ul>
  );
}
