import type { ComponentChildren } from "preact";
import { Miniature } from "../board/Miniature";

const EMBLEM = [1, 2, 3];

/** The frame of each short form on the way into a room. */
export function Porch({ title, line, children }: { title: string; line: string; children: ComponentChildren }) {
  return (
    <div class="porch card">
      <div class="felt">
        <Miniature heaps={EMBLEM} />
        <div>
          <h1>
            <bdi>{title}</bdi>
          </h1>
          <p class="muted">{line}</p>
        </div>
      </div>
      {children}
    </div>
  );
}
