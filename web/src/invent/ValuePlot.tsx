import { useArea } from "../board/useArea";
import { formatList, formatNumber } from "../i18n/formats";
import { t } from "../i18n/messages";
import type { Survey } from "../protocol.gen";

const HEIGHT = 190;
const MARGIN = { left: 30, right: 12, top: 20, bottom: 22 };
const MOST_SPOKEN = 20;

/** The least of 1, 2, 5, 10, 20… that cuts a range into so many steps or fewer. */
function stepFor(range: number, steps: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, range / steps)));
  return ([1, 2, 5].find((factor) => factor * power * steps >= range) ?? 10) * power;
}

const marksUpTo = (last: number, steps: number) => {
  const step = stepFor(last, steps);
  return Array.from({ length: Math.floor(last / step) + 1 }, (_, mark) => mark * step);
};

/** The Grundy value of each size of row, with a band behind every other turn of the period. */
export function ValuePlot({ survey: { values, period, first_wild: wild } }: { survey: Survey }) {
  const [frame, area] = useArea();
  const width = area?.width ?? 0;
  const [last, highest] = [values.length - 1, Math.max(1, ...values)];
  const across = Math.max(0, width - MARGIN.left - MARGIN.right) / values.length;
  const floor = HEIGHT - MARGIN.bottom;
  const x = (size: number) => MARGIN.left + (size + 0.5) * across;
  const y = (value: number) => floor - 6 - (value / highest) * (floor - MARGIN.top - 12);
  const turns = period ? Math.max(0, Math.ceil((values.length - period.from) / period.length)) : 0;
  const spoken = formatList(values.slice(1, MOST_SPOKEN + 1).map(formatNumber), { type: "unit" });

  return (
    <div class="plot" ref={frame}>
      <svg width={width} height={HEIGHT} role="img" aria-label={t("invent.plot", { values: spoken })}>
        {period &&
          Array.from({ length: turns }, (_, turn) => {
            const from = period.from + turn * period.length;
            const size = Math.min(period.length, values.length - from);
            return (
              <rect
                key={turn}
                class={turn % 2 ? "turn-odd" : "turn-even"}
                x={x(from - 0.5)}
                y={MARGIN.top}
                width={size * across}
                height={floor - MARGIN.top}
              />
            );
          })}
        {marksUpTo(highest, 5).map((value) => (
          <g key={value}>
            <path class="level" d={`M${MARGIN.left} ${y(value)}H${width - MARGIN.right}`} />
            <text x={MARGIN.left - 6} y={y(value) + 4} text-anchor="end">
              {formatNumber(value)}
            </text>
          </g>
        ))}
        {marksUpTo(last, Math.max(2, width / 60)).map((size) => (
          <text key={size} x={x(size)} y={HEIGHT - 6} text-anchor="middle">
            {formatNumber(size)}
          </text>
        ))}
        {wild !== null && wild <= last && (
          <g class="wild">
            <path d={`M${x(wild)} 4V${floor}`} />
            <text x={x(wild) + (wild > last / 2 ? -5 : 5)} y={13} text-anchor={wild > last / 2 ? "end" : "start"}>
              {t("invent.wildMark")}
            </text>
          </g>
        )}
        {values.map((value, size) => (
          <circle
            key={size}
            class={value ? "value" : "zero"}
            cx={x(size)}
            cy={y(value)}
            r={Math.min(4, Math.max(1.4, across / 2))}
          />
        ))}
      </svg>
    </div>
  );
}
