import type { Puzzle } from "../protocol.gen";
import { Pips } from "../ui/Pips";

interface HeadProps {
  title: string;
  tags: (string | false | undefined)[];
  /** Whose difficulty to show. */
  puzzle?: Puzzle;
}

export function Head({ title, tags, puzzle }: HeadProps) {
  return (
    <div class="stack tight">
      <h1>{title}</h1>
      <p class="row">
        {tags.filter(Boolean).map((tag) => (
          <span key={tag} class="tag">
            {tag}
          </span>
        ))}
        {puzzle && <Pips label="puzzle.difficulty" level={puzzle.difficulty} of={puzzle.max_difficulty} />}
      </p>
    </div>
  );
}
