import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { type Handler, useBusy } from "./useBusy";

export interface Choice<Value extends string> {
  value: Value;
  label: string;
}

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
  help?: string;
}

interface ChoiceProps<Value extends string> extends FieldProps<Value> {
  choices: readonly Choice<Value>[];
}

/** Wraps a control, which is handed the attributes that tie it to its label and its help. */
function Field({ label, help, children }: { label: string; help?: string; children(ties: object): ComponentChildren }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children({ id, "aria-describedby": help && `${id}-help` })}
      {help && <small id={`${id}-help`}>{help}</small>}
    </div>
  );
}

export interface TextProps extends FieldProps<string> {
  placeholder?: string;
  required?: boolean;
  /** Asks a phone for its number pad. */
  numeric?: boolean;
  /** What the browser may fill in. A password is also hidden as it is typed. */
  autocomplete?: "nickname" | "username" | "current-password" | "new-password";
}

export function TextField({ value, onChange, placeholder, required, numeric, autocomplete, ...field }: TextProps) {
  const kind = autocomplete?.endsWith("password") ? ({ type: "password" } as const) : {};
  return (
    <Field {...field}>
      {(ties) => (
        <input
          {...ties}
          value={value}
          placeholder={placeholder}
          {...kind}
          required={required}
          inputMode={numeric ? "numeric" : undefined}
          autocomplete={autocomplete ?? "off"}
          spellcheck={false}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}

export function SelectField({ value, onChange, choices, ...field }: ChoiceProps<string>) {
  return (
    <Field {...field}>
      {(ties) => (
        <select {...ties} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
          {choices.map((choice) => (
            <option key={choice.value} value={choice.value}>
              {choice.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

/** A few choices side by side, one of which is on. */
export function ChipField<Value extends string>({ label, value, onChange, choices, help }: ChoiceProps<Value>) {
  const name = useId();
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="chips">
        {choices.map((choice) => (
          <label key={choice.value} class="chip">
            <input type="radio" name={name} checked={choice.value === value} onChange={() => onChange(choice.value)} />
            {choice.label}
          </label>
        ))}
      </div>
      {help && <small>{help}</small>}
    </fieldset>
  );
}

export function Form({ onSubmit, ...props }: { onSubmit: Handler; class?: string; children: ComponentChildren }) {
  const [busy, run] = useBusy();
  return (
    <form
      aria-busy={busy}
      class={props.class ?? "stack"}
      onSubmit={(event) => {
        event.preventDefault();
        run(onSubmit);
      }}
    >
      {props.children}
    </form>
  );
}
