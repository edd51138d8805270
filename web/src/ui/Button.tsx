import type { ComponentChildren } from "preact";
import { classes } from "./classes";
import { Icon, type IconName } from "./Icon";

interface ButtonProps {
  /** Left out, the button submits its form. */
  onClick?: () => void;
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
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={classes("button", tone, !children && "icon-only")}
      aria-label={label}
      title={label}
      aria-disabled={unavailable || undefined}
      aria-pressed={pressed}
      onClick={(event) => (unavailable ? event.preventDefault() : onClick?.())}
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
  download?: boolean;
  newTab?: boolean;
}

export function LinkButton({ href, label, icon, tone, download, newTab, children }: LinkButtonProps) {
  return (
    <a
      class={classes("button", tone)}
      href={href}
      aria-label={label}
      download={download ? "" : undefined}
      target={newTab ? "_blank" : undefined}
    >
      {icon && <Icon name={icon} />}
      {children}
    </a>
  );
}
