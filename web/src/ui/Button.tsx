import type { ComponentChildren } from "preact";
import { classes } from "./classes";
import { Icon, type IconName } from "./Icon";
import { type Handler, useBusy } from "./useBusy";

interface ButtonProps {
  /** Left out, the button submits its form. */
  onClick?: Handler;
  icon?: IconName;
  /** The name of a button that shows only an icon. */
  label?: string;
  tone?: "primary" | "quiet" | "danger";
  /** An unavailable button keeps the focus, so that a keyboard user does not lose their place. */
  unavailable?: boolean;
  pressed?: boolean;
  children?: ComponentChildren;
}

export function Button({ onClick, icon, label, tone, unavailable, pressed, children }: ButtonProps) {
  const [busy, run] = useBusy();
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={classes("button", tone, !children && "icon-only")}
      aria-label={label}
      title={label}
      aria-disabled={unavailable || undefined}
      aria-pressed={pressed}
      aria-busy={busy}
      onClick={(event) => (unavailable ? event.preventDefault() : run(onClick))}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

interface LinkButtonProps extends Pick<ButtonProps, "icon" | "tone" | "children"> {
  href: string;
  /** What a screen reader calls it, where its text would not say enough. */
  label?: string;
  newTab?: boolean;
}

export function LinkButton({ href, label, icon, tone, newTab, children }: LinkButtonProps) {
  return (
    <a class={classes("button", tone)} href={href} aria-label={label} target={newTab ? "_blank" : undefined}>
      {icon && <Icon name={icon} />}
      {children}
    </a>
  );
}
