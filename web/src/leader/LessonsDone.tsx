import { useState } from "preact/hooks";
import { EntrantName } from "../contest/EntrantName";
import { formatNumber } from "../i18n/formats";
import { t } from "../i18n/messages";
import { api } from "../net/api";
import { usePolled } from "../net/usePolled";
import { useRemote } from "../net/useRemote";
import type { Room } from "../protocol.gen";
import { roomApi } from "../rooms/roomApi";
import { Icon } from "../ui/Icon";
import { Awaiting, Problem } from "../ui/states";

const POLL_MS = 10_000;

/** Which lessons each entrant has done. It reads a record of every one of them, so it is loaded only while it is open. */
export function LessonsDone({ room }: { room: Room }) {
  const [open, setOpen] = useState(false);
  return (
    <details class="card" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("lessonsDone.title")}</summary>
      {open && <Grid room={room} />}
    </details>
  );
}

function Grid({ room }: { room: Room }) {
  const course = useRemote(api.lessons);
  const remote = usePolled(() => roomApi.lessons(room.id), POLL_MS);
  const lessons = course.value?.lessons;
  const done = remote.latest?.done;
  if (!lessons || !done) return <Awaiting remote={lessons ? remote : course} />;
  return (
    <div class="stack">
      <small>{t("lessonsDone.help")}</small>
      <Problem refusal={remote.refusal} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section class="crosstable lessons-done" tabIndex={0} aria-label={t("lessonsDone.title")}>
        <table>
          <thead>
            <tr>
              <th scope="col">{t("account.name")}</th>
              {lessons.map(({ id, title }, place) => (
                <th key={id} scope="col" title={title}>
                  {formatNumber(place + 1)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {room.entrants?.map((entrant) => (
              <tr key={entrant.id}>
                <th scope="row">
                  <div class="placed">
                    <EntrantName {...entrant} />
                  </div>
                </th>
                {lessons.map(({ id }) => (
                  <td key={id}>
                    {done[entrant.id]?.includes(id) && (
                      <span role="img" aria-label={t("learn.done")}>
                        <Icon name="check" />
                      </span>
                    )}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <ol class="lesson-key">
        {lessons.map(({ id, title }, place) => (
          <li key={id}>
            <a href={`/learn/${id}`}>{t("list.numbered", { number: place + 1, name: title })}</a>
          </li>
        ))}
      </ol>
    </div>
  );
}
