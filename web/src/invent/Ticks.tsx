import { useState } from "preact/hooks";
import { formatNumber } from "../i18n/formats";
import { t } from "../i18n/messages";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { digitsOf, END, MIDDLE, toggled, WHOLE } from "./code";

/** Each way to take, with a row in which the taken pieces are 1s. */
const WAYS = [
  { bit: WHOLE, name: "invent.whole", label: "invent.takeWhole", picture: [1, 1] },
  { bit: END, name: "invent.end", label: "invent.takeEnd", picture: [0, 0, 0, 1, 1] },
  { bit: MIDDLE, name: "invent.middle", label: "invent.takeMiddle", picture: [0, 1, 1, 0, 0] },
] as const;

const FEWEST_AMOUNTS = 3;

interface TicksProps {
  code: string;
  mostAmounts: number;
  onChange(code: string): void;
}

/** The rule of a game as a table of ticks. */
export function Ticks({ code, mostAmounts, onChange }: TicksProps) {
  const digits = digitsOf(code);
  const [opened, setOpened] = useState(FEWEST_AMOUNTS);
  const amounts = Math.min(Math.max(opened, digits.length - 1), mostAmounts);
  const tick = (amount: number, bit: number) => ({
    checked: Boolean((digits[amount] ?? 0) & bit),
    onChange() {
      setOpened(amounts); // a line stays when its last tick goes
      onChange(toggled(code, amount, bit));
    },
  });

  return (
    <>
      <table class="ticks">
        <thead>
          <tr>
            <th scope="col">{t("invent.take")}</th>
            {WAYS.map(({ bit, name, picture }) => (
              <th key={bit} scope="col">
                <span class="way" aria-hidden="true">
                  {picture.map((taken, place) => (
                    <i key={place} class={classes(taken === 1 && "taken")} />
                  ))}
                </span>
                {t(name)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {Array.from({ length: amounts }, (_, line) => line + 1).map((amount) => (
            <tr key={amount}>
              <th scope="row">{formatNumber(amount)}</th>
              {WAYS.map(({ bit, label }) => (
                <td key={bit}>
                  <label>
                    <input type="checkbox" aria-label={t(label, { amount })} {...tick(amount, bit)} />
                  </label>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <Button icon="plus" tone="quiet" unavailable={amounts >= mostAmounts} onClick={() => setOpened(amounts + 1)}>
        {t("invent.more")}
      </Button>
      <label class="tick">
        <input type="checkbox" {...tick(0, MIDDLE)} />
        {t("invent.split")}
      </label>
    </>
  );
}
