import { useState } from "preact/hooks";
import { formatDate, formatNumber } from "../i18n/formats";
import { type LabelId, t } from "../i18n/messages";
import { useRemote } from "../net/useRemote";
import type { DayOfUse } from "../protocol.gen";
import { classes } from "../ui/classes";
import { ChipField } from "../ui/fields";
import { Awaiting } from "../ui/states";
import { moderationApi } from "./moderationApi";

type Kind = Exclude<keyof DayOfUse, "date">;

const CHARTS: { kind: Kind; title: LabelId }[] = [
  { kind: "players", title: "use.players" },
  { kind: "matches", title: "use.matches" },
  { kind: "rooms", title: "use.rooms" },
  { kind: "lessons", title: "use.lessons" },
];
const SPANS = [30, 90, 365];

const SHORT_DAY: Intl.DateTimeFormatOptions = { month: "short", day: "numeric" };

const nameDay = (day?: DayOfUse, form: Intl.DateTimeFormatOptions = { dateStyle: "medium" }) =>
  day ? formatDate(day.date, { ...form, timeZone: "UTC" }) : "";

/** A bar for each day. All four charts give the figure of one day, which a slider or a pointer chooses. */
export function UseCharts() {
  const [span, setSpan] = useState("30");
  const [date, setDate] = useState<string>();
  const remote = useRemote(() => moderationApi.use(span), span);
  const days = remote.refusal ? undefined : remote.latest?.days;
  if (!days) return <Awaiting remote={remote} />;
  const chosen = days.find((day) => day.date === date) ?? days.at(-1);
  const choose = (index: number) => setDate(days[Math.max(0, index)]?.date);
  return (
    <>
      <ChipField
        label={t("use.span")}
        value={span}
        onChange={setSpan}
        choices={SPANS.map((count) => ({ value: String(count), label: t("use.days", { count }) }))}
      />
      <label class="day-slider">
        <strong key={chosen?.date}>{nameDay(chosen)}</strong>
        <input
          type="range"
          dir="ltr"
          max={days.length - 1}
          value={chosen && days.indexOf(chosen)}
          aria-label={t("use.day")}
          aria-valuetext={nameDay(chosen)}
          onInput={(event) => choose(event.currentTarget.valueAsNumber)}
        />
      </label>
      <div class="charts">
        {CHARTS.map(({ kind, title }) => (
          <section key={kind} class="card chart" aria-label={t(title)}>
            <h2>{t(title)}</h2>
            <p class="display" translate={false}>
              {formatNumber(chosen?.[kind] ?? 0)}
            </p>
            <Bars days={days} kind={kind} chosen={chosen} onPoint={choose} />
          </section>
        ))}
      </div>
      <small>{t("use.note")}</small>
    </>
  );
}

interface BarsProps {
  days: DayOfUse[];
  kind: Kind;
  chosen?: DayOfUse;
  onPoint(index: number): void;
}

function Bars({ days, kind, chosen, onPoint }: BarsProps) {
  const most = Math.max(...days.map((day) => day[kind]));
  function point({ clientX, currentTarget }: PointerEvent & { currentTarget: SVGSVGElement }) {
    const { left, width } = currentTarget.getBoundingClientRect();
    onPoint(Math.floor(((clientX - left) / width) * days.length));
  }
  return (
    <>
      <small>{t("use.most", { count: most })}</small>
      <svg
        viewBox={`0 0 ${days.length} 100`}
        preserveAspectRatio="none"
        aria-hidden="true"
        onPointerDown={point}
        onPointerMove={point}
      >
        {days.map((day, index) => {
          const height = 2 + (98 * day[kind]) / Math.max(1, most);
          const look = classes(day === chosen && "chosen", day[kind] === 0 && "none");
          return <rect key={day.date} class={look} x={index + 0.1} y={100 - height} width={0.8} height={height} />;
        })}
      </svg>
      <div class="axis" dir="ltr">
        <small>{nameDay(days[0], SHORT_DAY)}</small>
        <small>{nameDay(days.at(-1), SHORT_DAY)}</small>
      </div>
    </>
  );
}
