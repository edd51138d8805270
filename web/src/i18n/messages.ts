import type { ComponentChildren, VNode } from "preact";
import type { Arguments } from "./arguments.gen";
import { formatNumber, isolated, pluralCategory } from "./formats";

/** A message as scripts/catalogue.js compiles it. */
export type Message = Part[];
type Part = string | [argument: string, kind?: "number" | "select" | Intl.PluralRuleType, cases?: Cases];
type Cases = { other: Message } & Record<string, Message | undefined>;

export type MessageId = keyof Arguments<string>;
/** The build turns each id into a place in a list, and sends that list with 0 for the messages of other parts. */
export type Messages = Partial<Record<MessageId, Message | 0>>;

/** The ids of the messages that take these arguments. */
export type IdTaking<Values> = { [Id in MessageId]: Arguments<string>[Id] extends Values ? Id : never }[MessageId];

/** The id of a message that takes no arguments, for tables that are made before the messages have arrived. */
export type LabelId = IdTaking<[]>;

const loaded: Messages = {};

export function addMessages(messages: Messages): void {
  for (const [id, message] of Object.entries(messages)) if (message) loaded[id as MessageId] = message;
}

type Values = Record<string, string | number | boolean | VNode>;

function fill(message: Message, values: Values): ComponentChildren[] {
  return message.flatMap((part) => {
    if (typeof part === "string") return part;
    const [argument, kind, cases] = part;
    const value = values[argument];
    if (!cases && typeof value === "string") return isolated(value);
    if (!cases) return typeof value === "number" ? formatNumber(value) : value;
    const chosen =
      kind === "cardinal" || kind === "ordinal"
        ? (cases[`=${value}`] ?? cases[pluralCategory(Number(value), kind)])
        : cases[String(value)];
    return fill(chosen ?? cases.other, values);
  });
}

function word(id: MessageId, values: Values = {}): ComponentChildren[] {
  const message = loaded[id];
  if (!message) throw new Error(`The message ${id} is not loaded.`);
  return fill(message, values);
}

/** Puts a message into words. */
export const t = <Id extends MessageId>(id: Id, ...values: Arguments<string>[Id]): string =>
  word(id, values[0]).join("");

/** Like `t`, for a message whose arguments may be markup. */
export const rich = <Id extends MessageId>(id: Id, ...values: Arguments<string | VNode>[Id]): ComponentChildren =>
  word(id, values[0]);
