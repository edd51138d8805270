import { useState } from "preact/hooks";
import { FORMATS } from "../contest/words";
import { ClockField, readClock, writeClock } from "../game/ClockField";
import { GameChoice } from "../game/GameChoice";
import { type GameText, readGame, writeGame } from "../game/gameText";
import { readNumbers } from "../game/numbers";
import { t } from "../i18n/messages";
import { badInput } from "../net/refusal";
import { useAction } from "../net/useAction";
import type { Contest, ContestRequest, Format } from "../protocol.gen";
import { roomApi } from "../rooms/roomApi";
import type { Catalog } from "../state/catalog";
import { Button } from "../ui/Button";
import { ChipField, Form, TextField } from "../ui/fields";
import { Problem } from "../ui/states";

export interface ContestDialogProps {
  roomId: string;
  /** The form opens with the terms of the contest before. */
  previous: Contest | null;
  onClose(): void;
}

/** Reads one whole number and multiplies it. An empty field leaves the choice to the server. */
function readAmount(text: string, unit = 1): number | undefined {
  const [amount, surplus] = readNumbers(text);
  if (surplus !== undefined) throw badInput(t("input.oneNumber", { text }));
  return amount === undefined ? undefined : amount * unit;
}

function readStarts(text: string): number[][] | undefined {
  const starts = text
    .split(/[;；؛]/)
    .map(readNumbers)
    .filter((heaps) => heaps.length > 0);
  return starts.length > 0 ? starts : undefined;
}

export function ContestForm({ catalog, roomId, previous, onClose }: ContestDialogProps & { catalog: Catalog }) {
  const [format, setFormat] = useState<Format>(previous?.format ?? "arena");
  const [game, setGame] = useState(
    writeGame(previous?.game ?? catalog.presets[0]?.game ?? { variant: "", misere: false }),
  );
  const [clock, setClock] = useState(writeClock(previous?.clock ?? undefined));
  const [minutes, setMinutes] = useState("10");
  const [rounds, setRounds] = useState("");
  const [pause, setPause] = useState(String(Math.round((previous?.break_ms ?? 10_000) / 1000)));
  const startsBefore = previous?.chart?.map(({ heaps }) => heaps.join(" ")).join("; ") ?? "";
  const [starts, setStarts] = useState(startsBefore);
  const action = useAction();

  /** Starts replace the game's heaps, so those of the contest before must not outlast its game. */
  function changeGame(next: GameText) {
    setGame(next);
    if (starts === startsBefore) setStarts("");
  }

  function read(): ContestRequest {
    const listed = readStarts(starts);
    return {
      format,
      game: readGame(listed ? { ...game, heaps: "" } : game),
      clock: readClock(clock),
      break_ms: readAmount(pause, 1000),
      duration_ms: format === "arena" ? readAmount(minutes, 60_000) : undefined,
      rounds: format === "swiss" ? readAmount(rounds) : undefined,
      starts: listed,
    };
  }

  return (
    <Form onSubmit={() => action.run(async () => roomApi.start(roomId, read()).then(onClose))}>
      <ChipField<Format>
        label={t("format.label")}
        help={t(FORMATS[format].pairing)}
        choices={(Object.keys(FORMATS) as Format[]).map((value) => ({ value, label: t(FORMATS[value].name) }))}
        value={format}
        onChange={setFormat}
      />
      <div class="side-by-side">
        {format === "arena" && <TextField label={t("contest.minutes")} numeric value={minutes} onChange={setMinutes} />}
        {format === "swiss" && (
          <TextField
            label={t("contest.rounds")}
            placeholder={t("contest.roundsAuto")}
            numeric
            value={rounds}
            onChange={setRounds}
          />
        )}
        <TextField label={t("contest.break")} numeric value={pause} onChange={setPause} />
      </div>
      <GameChoice catalog={catalog} text={game} onChange={changeGame} />
      <TextField
        label={t("contest.starts")}
        help={t("contest.startsHelp")}
        placeholder={t("fields.optional")}
        value={starts}
        onChange={setStarts}
      />
      <ClockField text={clock} onChange={setClock} />
      <div class="dialog-foot">
        <Problem refusal={action.refusal} />
        <Button icon="play" tone="primary">
          {t("contest.start")}
        </Button>
      </div>
    </Form>
  );
}
