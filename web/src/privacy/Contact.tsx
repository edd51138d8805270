import { t } from "../i18n/messages";

function linkTo(text: string): string | undefined {
  if (/^https?:\/\/\S+$/.test(text)) return text;
  return /^[^\s@:]+@[^\s@]+$/.test(text) ? `mailto:${text}` : undefined;
}

/** The host's own words on how to reach them. They are a link if they are nothing but an address. */
export function Contact({ text }: { text?: string }) {
  if (!text) return <p>{t("privacy.noContact")}</p>;
  const href = linkTo(text);
  const words = <bdi>{text}</bdi>;
  return <p class="host-contact">{href ? <a href={href}>{words}</a> : words}</p>;
}
